import { expect, test } from 'vitest';
import { callsIn, faultOf } from './command-lines.ts';
import { writtenPages } from './manual.ts';
import { runOnDemo } from './terminal.ts';

async function faultsOf(calls, options?) {
  const faults = await Promise.all(calls.map((words) => faultOf(words, options)));
  return faults.flatMap((fault, index) => (fault ? `planner ${calls[index].join(' ')}: ${fault}` : []));
}

/** Commands in sentences and tables. Brackets are dropped, and of `a|b` the first is taken. */
const outlinesIn = (prose) =>
  [...prose.matchAll(/`([^`\n]+)`/g)].flatMap(([, span]) => callsIn(span.replace(/[[\]]|(?<=\w)\\?\|[\w\\|-]+/g, '')));

test('every command in the manual is one that planner takes', async () => {
  const inBlocks = writtenPages.flatMap(({ blocks }) => blocks.flatMap(({ body }) => callsIn(body)));
  const inProse = writtenPages.flatMap(({ prose }) => outlinesIn(prose));
  expect(Math.min(inBlocks.length, inProse.length)).toBeGreaterThan(100);
  const pipelines = writtenPages.flatMap(({ blocks }) => blocks.filter(({ language }) => language === 'yaml'));
  const folded = pipelines.flatMap(({ body }) => callsIn(body.replace(/\n +(?=--)/g, ' ')));
  expect([...(await faultsOf([...inBlocks, ...folded])), ...(await faultsOf(inProse, { isOutline: true }))]).toEqual(
    [],
  );
});

test.each([
  'order list',
  'orders list --stauts created',
  'orders list --status lost',
  'orders show',
  'about --format x',
])('a wrong example such as "%s" would be noticed', async (line) => {
  expect(await faultsOf(callsIn(`echo 7 | planner ${line} > out  # why`))).toHaveLength(1);
});

test('a block of commands is shell, and one that is not run says why', () => {
  const blocks = writtenPages.flatMap(({ path, blocks }) => blocks.map((block) => ({ path, ...block })));
  expect(blocks.filter(({ language, body }) => language === '' && /^planner /.test(body))).toEqual([]);
  expect(blocks.filter(({ mark }) => mark && !/^not-run: \S/.test(mark))).toEqual([]);
});

const scriptOf = ({ blocks }) =>
  blocks.flatMap(({ language, mark, body }) => (language === 'sh' && !mark ? body : [])).join('');

// Only these may start a line, so that a block that was meant for a server is never run here for want of a mark.
const harmless = /^(planner|printf|echo|cat|sed|export PLANNER_HOME=\$\(mktemp -d\)|[A-Z_]+=(?!http|postgres)|#|$)/;
const commandLines = (script) => script.replace(/\\\n|<<'(\w+)'[\s\S]*?^\1$/gm, '').split('\n');

test.each(writtenPages.filter(scriptOf).map((page) => [page.path, scriptOf(page)]))(
  'the shell blocks of %s run, in order',
  async (_, script) => {
    const unsafe = commandLines(script).filter((line) => !harmless.test(line) || /https?:\/\/|\.host /.test(line));
    expect(unsafe, 'Open its block with "```sh not-run: needs ...".').toEqual([]);
    const { code, log } = await runOnDemo(script);
    expect(code, log).toBe(0);
  },
);

test.each([
  'planner orders show 7\nplanner about',
  'planner orders show 7 | cat',
  'planner about  # exit 5',
  'planner orders show 7  # exit 3',
])('a walk-through such as %j would fail', async (script) => {
  expect((await runOnDemo(script)).code).not.toBe(0);
});
