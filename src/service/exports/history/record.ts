import type { Download } from '../../../api/route.ts';
import { retention } from '../../../domain/exports/history.ts';
import { isUnexpected, storageError } from '../../db/errors.ts';
import type { FileContext } from '../../handlers.ts';
import { type Description, historyEntry, lease, type Standing } from './entry.ts';

/**
 * The same download, entered in the history as it is read. It is completed, and a copy is kept, only once its
 * reader has taken every byte.
 */
export function recorded(
  download: Download,
  about: Pick<Description, 'type' | 'subject'>,
  context: FileContext,
): Download {
  const { name, contentType, count } = download;
  const write = historyEntry({ ...about, name, contentType, count }, context);

  async function* body(): AsyncIterable<Uint8Array> {
    let ending: Standing = { status: 'failed', error: 'Its download was broken off.' };
    let chunks: Uint8Array[] | undefined = [];
    let size = 0;
    const stillAlive = (): void => void write({ status: size > 0 ? 'processing' : 'requested' });
    const pulse = setInterval(stillAlive, lease / 6).unref();
    stillAlive();
    try {
      for await (const chunk of download.body) {
        size += chunk.length;
        if (size === chunk.length) stillAlive();
        if (size > retention.fileBytes) chunks = undefined;
        chunks?.push(chunk);
        yield chunk;
      }
      ending = { status: 'completed', size, content: chunks && Buffer.concat(chunks) };
    } catch (thrown) {
      const error = storageError(thrown);
      ending.error = isUnexpected(error) ? 'It failed unexpectedly.' : error.message;
      throw error;
    } finally {
      clearInterval(pulse);
      // So that whoever got the file finds it in the history.
      await write(ending);
    }
  }
  return { ...download, body: body() };
}

/** Enters an export that was refused for its size. */
export function recordOverload(file: Description, error: string, context: FileContext): Promise<void> {
  return historyEntry(file, context)({ status: 'overload', error });
}
