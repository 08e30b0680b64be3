import { PassThrough } from 'node:stream';
import { expect, test, vi } from 'vitest';
import { runCli } from '../../src/commands/kit/program.ts';
import { promptsOn } from '../../src/commands/kit/prompts.ts';
import { wordsOf } from '../support/cli.ts';
import { withOrders } from './support.ts';

vi.mock('../../src/commands/kit/prompts.ts', () => ({ promptsOn: vi.fn() }));

/** Runs a command on a terminal, where someone gives these answers in turn. */
async function answering(home, line, answers) {
  const asked = [];
  const answer = async (question) => answers[asked.push(question.label ?? question) - 1];
  promptsOn.mockReturnValue({ text: answer, secret: answer, confirm: answer, field: answer });
  const terminal = () => Object.assign(new PassThrough().resume(), { isTTY: true });
  const io = { stdin: terminal(), stdout: terminal(), stderr: terminal(), env: { PLANNER_HOME: home } };
  return { code: await runCli(wordsOf(line), io), asked };
}

test('cancel says which order it means, and a no changes nothing', async () => {
  const { planner, home } = await withOrders(1);
  const status = async () => (await planner('orders show 100001 --json')).json.statusName;

  expect(await answering(home, 'orders cancel 100001', [false])).toEqual({
    code: 130,
    asked: [expect.stringMatching(/100001.*Obsthof Müller.*CA 1/)],
  });
  expect(await status()).toBe('CREATED');
  await answering(home, 'orders cancel 100001', [true]);
  expect(await status()).toBe('CANCELLED');
});

test('--no-input never prompts, even on a terminal', async () => {
  const { home } = await withOrders(1);
  expect(await answering(home, 'orders cancel 100001 --no-input', [true])).toEqual({ code: 2, asked: [] });
});

test('create asks for what the order lacks, but not for what comes with the customer', async () => {
  const { planner, home } = await withOrders(0);
  const line = 'orders create --crop APPLE --formulation POUCHES --rate HIGH';
  const { code, asked } = await answering(home, line, ['SMARTFRESH', '200101', 'CA 2']);
  expect([code, asked.length]).toEqual([0, 3]);
  expect((await planner('orders show 100001 --json')).json.room.name).toBe('CA 2');
});

test('create stops asking at a wrong answer', async () => {
  const { home } = await withOrders(0);
  const { code, asked } = await answering(home, 'orders create --type SMARTFRESH', ['999']);
  expect([code, asked.length]).toEqual([3, 1]);
});
