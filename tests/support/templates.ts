import { randomBytes } from 'node:crypto';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { inject, onTestFinished } from 'vitest';
import { administer, postgresUrl, scratchFolder } from './databases.ts';

const templates = new Map();

const newName = () => `${inject('run').prefix}_${randomBytes(6).toString('hex')}`;
const urlOf = (name) => Object.assign(new URL(postgresUrl), { pathname: `/${name}` }).href;

async function makeTemplate(dialect, make) {
  const name = newName();
  if (dialect === 'postgres') await administer(`create database ${name}`);
  await make(dialect === 'postgres' ? urlOf(name) : join(inject('run').folder, name));
  return name;
}

/** Where a copy is of the database that `make` makes. That runs once for each `key`, as it takes longer than most tests. */
export async function copyOf(dialect, key, make) {
  if (!templates.has(dialect + key)) templates.set(dialect + key, makeTemplate(dialect, make));
  const template = await templates.get(dialect + key);
  if (dialect === 'sqlite') {
    const file = join(scratchFolder(), 'test.sqlite');
    copyFileSync(join(inject('run').folder, template), file);
    return file;
  }
  const name = newName();
  // Since version 15, PostgreSQL copies through its log unless told not to, which takes twice as long.
  const [{ server_version_num: version }] = (await administer('show server_version_num')).rows;
  await administer(`create database ${name} template ${template} ${version >= 150_000 ? 'strategy file_copy' : ''}`);
  onTestFinished(() => administer(`drop database ${name} with (force)`));
  return urlOf(name);
}
