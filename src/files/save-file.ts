import { rmSync } from 'node:fs';
import { open, realpath, rename, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileError } from './file-errors.ts';

/**
 * Writes a file that appears, or replaces the old one, only when it is whole. `fetch` is called once the place is
 * known to be writable. With `dryRun` everything is done but the last step.
 */
export async function saveFile<Source extends { body: AsyncIterable<Uint8Array> }>(
  path: string,
  fetch: () => Promise<Source>,
  { dryRun = false, mode }: { dryRun?: boolean; mode?: number } = {},
): Promise<Source> {
  const place = await realpath(path).catch(() => path);
  const old = await stat(place).catch(() => undefined);
  const partial = join(dirname(place), `.planner-${process.pid}-${Math.random().toString(36).slice(2)}.partial`);
  const discard = (): void => rmSync(partial, { force: true });
  try {
    if (old?.isDirectory()) throw Object.assign(new Error(), { code: 'EISDIR' });
    const file = await open(partial, 'wx', mode ?? old?.mode);
    process.once('exit', discard);
    try {
      const source = await fetch();
      await file.writeFile(source.body as never);
      await file.sync();
      await file.close();
      if (!dryRun) await rename(partial, place);
      return source;
    } finally {
      await file.close();
      process.off('exit', discard);
      discard();
    }
  } catch (error) {
    throw fileError(error, 'write', path);
  }
}
