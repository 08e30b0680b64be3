import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { describe, onTestFinished } from 'vitest';

export const postgresUrl = process.env.PLANNER_TEST_POSTGRES_URL;

/** A folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'planner-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

const server = new pg.Pool({ connectionString: postgresUrl, allowExitOnIdle: true }).on('error', () => undefined);

export const administer = (statement) => server.query(statement);

/** Where a new, empty database is: a file, or a schema of its own on the test server. It goes when the test ends. */
export async function emptyDatabase(dialect) {
  if (dialect === 'sqlite') return join(scratchFolder(), 'test.sqlite');
  const schema = `test_${randomBytes(8).toString('hex')}`;
  await administer(`create schema ${schema}`);
  onTestFinished(() => administer(`drop schema if exists ${schema}, ${schema}_queue cascade`));
  const url = new URL(postgresUrl);
  url.searchParams.set('options', `-c search_path=${schema}`);
  return url.href;
}

/** Runs a suite on SQLite and on PostgreSQL. Without a server, the second is shown as skipped. */
export function onBothDatabases(suite) {
  describe('on SQLite', () => suite('sqlite'));
  describe.skipIf(!postgresUrl)('on PostgreSQL', () => suite('postgres'));
}
