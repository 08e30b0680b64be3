import { PassThrough } from 'node:stream';
import { expect, test, vi } from 'vitest';
import { runCli } from '../../src/commands/kit/program.ts';
import { promptsOn } from '../../src/commands/kit/prompts.ts';
import { wordsOf } from '../support/cli.ts';
import { withOrders } from './support.ts';

vi.mock('../../src/commands/kit/prompts.ts', () => ({ promptsOn: vi.fn() }));

function onTerminal(home) {
  const terminal = () => Object.assign(new PassThrough().resume(), { isTTY: true });
  return { stdin: terminal(), stdout: terminal(), stderr: terminal(), env: { PLANNER_HOME: home } };
}

/** Runs a command on a terminal, where someone gives these answers in turn. */
async function answering(home, line, answers) {
  const asked = [];
  const answer = async (question) => answers[asked.push(question.label ?? question) - 1];
  promptsOn.mockReturnValue({ text: answer, secret: answer, confirm: answer, field: answer });
  return { code: await runCli(wordsOf(line), onTerminal(home)), asked };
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

/** Runs `orders create` where someone answers each question by its label, and leaves the others empty. */
async function walking(home, flags, answers) {
  const asked = [];
  const field = async ({ label }) => {
    asked.push(label);
    return (Array.isArray(answers[label]) ? answers[label].shift() : answers[label]) ?? null;
  };
  promptsOn.mockReturnValue({ field });
  return { code: await runCli(wordsOf(`orders create ${flags}`), onTerminal(home)), asked };
}

const smartFresh = {
  'Order type': 'SMARTFRESH',
  'Sold to': '200101',
  Room: 'CA 2',
  Crop: 'APPLE',
  'What next': 'Create it',
};

test('create walks through the form, but not through what comes with the customer', async () => {
  const { planner, home } = await withOrders(0);
  expect(await walking(home, '--formulation POUCHES', { ...smartFresh, Rate: 'LOW' })).toEqual({
    code: 0,
    asked: [
      ...['Order type', 'Sold to', 'Room', 'Crop', 'Rate', 'Application date', 'Applicator', 'Validation date'],
      ...['Validator', 'Customer PO', 'Note', 'What next'],
    ],
  });
  expect((await planner('orders show 100001 --json')).json).toMatchObject({
    roomName: 'CA 2',
    formulation: { level: 'LOW' },
  });
});

test('a wrong answer is asked for again, and a wrong flag ends the walk', async () => {
  const { home } = await withOrders(0);
  const { code, asked } = await walking(home, '', {
    ...smartFresh,
    'Sold to': ['999', '200101'],
    Formulation: 'SMARTTABS',
  });
  expect([code, asked.slice(0, 4)]).toEqual([0, ['Order type', 'Sold to', 'Sold to', 'Room']]);
  expect(await walking(home, '--sold-to 999', smartFresh)).toEqual({ code: 3, asked: [] });
});

test('bin lines are asked for one by one, as the answers shape them', async () => {
  const { planner, home } = await withOrders(0);
  const { code } = await walking(home, '--type ACTIMIST --sold-to 300101 --room "Room 12" --crop APPLE', {
    'Material type': 'FDL',
    Region: 'EAST',
    'Bin weight': ['408.233', '453.592'],
    'Bushels per bin': ['20', '22'],
    'Number of bins': ['600', '300'],
    'Bin sizes: add another line': [true, false],
    'Application date': '2026-09-14',
    Applicator: 'ana@example.com',
    'What next': 'Create and release it',
  });
  expect(code).toBe(0);
  expect((await planner('orders show 100001 --json')).json).toMatchObject({
    status: 2,
    actimist: { binsSizes: [{ numberBinsRoom: 600, bushelsPerBin: 20 }, { averageBushelWeight: 453.592 }] },
  });
});

test('changing the ship-to at the end asks again for what it resets, and leaving saves nothing', async () => {
  const { planner, home } = await withOrders(0);
  const { code, asked } = await walking(home, '', {
    ...smartFresh,
    Room: ['CA 2', '007'],
    Formulation: 'SMARTTABS',
    'What next': ['Change or add a field', 'Leave without saving'],
    Which: 'Customer: Ship to',
    'Ship to': '200102',
  });
  expect([code, asked.slice(asked.indexOf('Which') + 1)]).toEqual([
    130,
    ['Ship to', 'Room', 'Crop', 'Formulation', 'Customer PO', 'What next'],
  ]);
  expect((await planner('orders list --count')).stdout).toBe('0\n');
});
