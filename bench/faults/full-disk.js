import { execFile } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const script = fileURLToPath(new URL('on-small-disk.js', import.meta.url));

/** The mount is in a namespace of the command's own, so it needs no root and ends with the command. */
function withSmallDisk(disk, ...command) {
  const mounting = 'mount -t tmpfs -o size=16m tmpfs "$0" && exec "$@"';
  return promisify(execFile)('unshare', ['--map-root-user', '--mount', 'sh', '-c', mounting, disk, ...command]);
}

export async function fullDisk(folder) {
  const disk = join(folder, 'disk');
  mkdirSync(disk);
  try {
    await withSmallDisk(disk, 'true');
  } catch (error) {
    const why = error.stderr?.trim() || error.message;
    return { rows: [], violations: [], note: `SKIPPED: the full disk, since no tmpfs could be mounted. ${why}` };
  }
  return JSON.parse((await withSmallDisk(disk, process.execPath, script, disk)).stdout);
}
