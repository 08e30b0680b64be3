import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { cost } from './password-cost.ts';

function derive(password: string, salt: Buffer, [N, r, p]: number[]): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    scrypt(password.normalize('NFC'), salt, 32, { N, r, p, maxmem: 256 * 2 ** 20 }, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16);
  const key = await derive(password, salt, cost);
  return ['scrypt', ...cost, salt.toString('base64'), key.toString('base64')].join('$');
}

/** With no hash it does the same work and says no, so that time does not tell an unknown user from a wrong password. */
export async function passwordMatches(password: string, hash: string | null | undefined): Promise<boolean> {
  if (!hash) return hashPassword(password).then(() => false);
  const [, N, r, p, salt = '', key = ''] = hash.split('$');
  const derived = await derive(password, Buffer.from(salt, 'base64'), [N, r, p].map(Number));
  return timingSafeEqual(derived, Buffer.from(key, 'base64'));
}
