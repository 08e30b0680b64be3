import { randomBytes } from 'node:crypto';
import { rmSync } from 'node:fs';
import pg from 'pg';
import { noPseudoTerminal } from '../../scripts/terminal/pseudo-terminal.js';
import { noPoppler } from './pdf.ts';
import { makeRunFolder } from './run-folder.ts';

/** Runs once around the whole suite. It removes the tests' files and databases, and says last what was left out. */
export function setup(project) {
  const run = { folder: makeRunFolder(), prefix: `test_${randomBytes(4).toString('hex')}` };
  process.env.TMPDIR = run.folder;
  project.provide('run', run);
  return async () => {
    rmSync(run.folder, { recursive: true, force: true });
    if (noPseudoTerminal) console.log(`The tests in a real terminal were skipped. ${noPseudoTerminal}`);
    if (noPoppler) console.log(`The tests that read PDFs were skipped. ${noPoppler}`);
    for (const server of ['SFTP', 'SMTP']) {
      if (!process.env[`PLANNER_TEST_${server}_PORT`])
        console.log(`The tests against Debian's ${server} server were skipped. .ci/run starts one.`);
    }
    const url = process.env.PLANNER_TEST_POSTGRES_URL;
    if (url) return dropDatabases(url, run.prefix);
    console.log('The tests on PostgreSQL were skipped. To run them, set PLANNER_TEST_POSTGRES_URL, or run .ci/run.');
  };
}

async function dropDatabases(url, prefix) {
  const client = new pg.Client(url);
  await client.connect();
  const { rows } = await client.query('select datname from pg_database where starts_with(datname, $1)', [`${prefix}_`]);
  for (const { datname } of rows) await client.query(`drop database ${datname} with (force)`);
  await client.end();
}
