import { createPrivateKey, X509Certificate } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { createSecureContext } from 'node:tls';
import { PlannerError } from '../../domain/errors.ts';
import { fileError } from '../../files/file-errors.ts';

export interface Certificate {
  cert: Buffer;
  key: Buffer;
}

const read = (path: string): Promise<Buffer> =>
  readFile(path).catch((error: unknown) => Promise.reject(fileError(error, 'read', path)));

function orRefuse<Result>(message: string, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    const hint =
      'Give --tls-cert the certificate and its chain, and --tls-key its key without a passphrase, both as PEM.';
    throw new PlannerError('invalid', message, { hint, cause });
  }
}

/** Refuses at the start what would otherwise fail in every handshake. */
export async function readCertificate(certFile: string, keyFile: string): Promise<Certificate> {
  const [cert, key] = [await read(certFile), await read(keyFile)];
  const certificate = orRefuse(`${certFile} holds no certificate.`, () => new X509Certificate(cert));
  const privateKey = orRefuse(`${keyFile} holds no private key that can be read.`, () => createPrivateKey(key));
  orRefuse(`${keyFile} and ${certFile} do not make a usable pair.`, () => {
    if (!certificate.checkPrivateKey(privateKey)) throw new RangeError('The key is that of another certificate');
    createSecureContext({ cert, key });
  });
  return { cert, key };
}
