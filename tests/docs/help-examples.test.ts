import { expect, test } from 'vitest';
import { commandTree } from '../../scripts/reference/tree.js';
import { introduction } from '../../src/commands/index.ts';
import { callsIn, faultOf } from './command-lines.ts';
import { runOnDemo } from './terminal.ts';

const commands = (await commandTree()).flatMap(({ name, node }) => ('verbs' in node ? [] : { name, ...node }));
const firstPage = introduction.examples.match(/(?<=^ +)planner.*?(?= {2}|$)/gm);

test('every command has examples, and planner takes each', async () => {
  expect(commands.filter(({ examples }) => examples.length === 0)).toEqual([]);
  for (const example of [...firstPage, ...commands.flatMap(({ examples }) => examples)]) {
    expect(callsIn(example), example).not.toEqual([]);
    for (const call of callsIn(example)) expect(await faultOf(call), example).toBeUndefined();
  }
});

/** Examples that are only parsed, by what they need beyond the demo. */
const needs = {
  'a terminal': /^planner( tui.*| orders create| account (reset-)?password| init|.* --as planner@demo.example)?$/,
  "the user's own files": /^planner (imports (?!template|list)|restore|recommendations save|profiles (add|remove))/,
  'a service': /planner (login|logout|serve|account (password|.*-password|edit --username))|https?:|postgres:/,
  'another server': /^planner (jobs (run |show)|exports afic|mail (show|retry|test)|orders sync)/,
  'an archived attachment': /^planner archives download attachment /,
  "the shell's own folders": /^planner completion/,
  'seconds of their own': /^planner (smoke|demo --reset)/,
};

const files = `
for name in checklist.pdf scan.jpg door.jpg seal.jpg; do echo "$name" > "$name"; done
echo '{"type":"SMARTFRESH","soldTo":"700001","room":"CA 1","crop":"APPLE","formulation":"SMARTTABS",
  "applicationDate":"2026-09-14","applicator":"applicator@demo.example","validator":"applicator@demo.example"}' > order.json
`;

const isFirst = ({ name }) => / (create|attach)$/.test(name);
const isLast = ({ name }) => / (delete|detach|revoke|restore)$/.test(name);

/**
 * A noun's examples share a demo, in which what `create` makes is there for the others. Each is typed without a
 * terminal, so with `--yes`; a change is a dry run, so that it does not get in the next one's way.
 */
function scriptOf(group) {
  const ordered = group.toSorted((a, b) => isFirst(b) - isFirst(a) || isLast(a) - isLast(b));
  const lines = ordered.flatMap((command) =>
    command.examples
      .filter((example) => !Object.values(needs).some((pattern) => pattern.test(example)))
      .map((example) => {
        const isKept = isFirst(command) || /^exports /.test(command.name);
        return example.replace(/planner /g, `planner --yes ${isKept ? '' : '--dry-run '}`);
      }),
  );
  return lines.join('\n');
}

const nounOf = ({ name }) => name.split(' ')[0];
const scripts = [...new Set(commands.map(nounOf))]
  .map((noun) => [noun, scriptOf(commands.filter((command) => nounOf(command) === noun))])
  .filter(([, script]) => script);

test.each([...scripts, ['--help', firstPage.join('\n')]])(
  'the examples of "%s" work on the demo',
  async (_, script) => {
    const { code, log } = await runOnDemo(files + script);
    expect(code, log).toBe(0);
  },
);
