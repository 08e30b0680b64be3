import { accessSync, constants, existsSync, readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { proxyFor } from '../../api/http/proxy.ts';
import { oldestNode } from '../../build-info.ts';
import { counted } from '../../domain/text.ts';
import { readConfig, readCredentials } from '../../profiles/config.ts';
import type { Env, Home } from '../../profiles/home.ts';
import type { Io } from '../kit/io.ts';
import { failed, ok, skipped, type Verdict, warning } from './finding.ts';

export function checkNode(version: string): Verdict {
  if (version.localeCompare(oldestNode, 'en', { numeric: true }) >= 0) return ok(`Node.js ${version}`);
  return failed(`Node.js ${version} is too old.`, `Install Node.js ${oldestNode} or later, then planner again.`);
}

/** A folder that is not there yet can be made if the nearest one above it can be written. */
function canWrite(folder: string): boolean {
  if (!existsSync(folder) && dirname(folder) !== folder) return canWrite(dirname(folder));
  try {
    accessSync(folder, constants.W_OK);
    return statSync(folder).isDirectory();
  } catch {
    return false;
  }
}

export function checkHome({ configFile, credentialsFile, dataFolder }: Home): Verdict[] {
  const folders = [...new Set([dirname(configFile), dataFolder])];
  const unwritable = folders
    .filter((folder) => !canWrite(folder))
    .map((folder) => warning(`${folder} cannot be written.`, 'Set PLANNER_HOME to a folder that you can write.'));
  const faults = [...unwritable, ...checkPrivate(credentialsFile, 'your tokens')];
  return faults.length > 0 ? faults : [ok(folders.join(' and '))];
}

export function checkPrivate(file: string, holds: string): Verdict[] {
  if (process.platform === 'win32' || !existsSync(file) || (statSync(file).mode & 0o077) === 0) return [];
  return [warning(`Others may read ${file}, which holds ${holds}.`, `Run: chmod 600 "${file}"`)];
}

export function checkConfig(home: Home): Verdict {
  readCredentials(home);
  return ok(counted(Object.keys(readConfig(home).profiles).length, 'profile'));
}

export function checkProxy(url: string, env: Env): Verdict {
  const proxy = proxyFor(url, env);
  return ok(proxy ? `${proxy.origin}, from ${proxy.variable}` : 'None is used for this service.');
}

/** Node.js only warns when it cannot use that file, and goes on without it. */
export function checkAuthorities({ NODE_EXTRA_CA_CERTS: file }: Env): Verdict[] {
  if (!file) return [];
  let count = 0;
  try {
    count = readFileSync(file, 'latin1').split('-----BEGIN CERTIFICATE-----').length - 1;
  } catch {
    return [failed(`NODE_EXTRA_CA_CERTS names ${file}, which cannot be read.`, 'Mend the path, or unset it.')];
  }
  if (count > 0) return [ok(`${counted(count, 'extra authority', 'extra authorities')}, from ${file}`)];
  return [failed(`${file} holds no PEM certificate.`, 'Convert it with "openssl x509 -inform der -in FILE".')];
}

export function checkTerminal({ stdout, env }: Io): Verdict {
  if (!stdout.isTTY) return skipped('The output is not a terminal.');
  const { columns = 80, rows = 24 } = stdout;
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  if (env.TERM === 'dumb') return warning('TERM is "dumb", so the UI cannot draw.', 'Set TERM=xterm-256color.');
  if (columns < 80 || rows < 24) return warning(`It is ${columns}x${rows}.`, 'For the UI, make it at least 80x24.');
  if (locale && !/utf-?8/i.test(locale))
    return warning(`The locale ${locale} is not UTF-8, so names may be garbled.`, 'Set LC_ALL=C.UTF-8.');
  return ok(`${columns}x${rows}`);
}
