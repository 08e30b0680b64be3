import { expect, test } from 'vitest';
import { postgresUrl } from '../support/databases.ts';
import { actions, newWorld, take } from './model.ts';
import { status } from './spec.ts';
import { stepsFrom } from './steps.ts';
import { openSubject } from './subject.ts';

const seeds = (process.env.PLANNER_MODEL_SEED ?? '1').split(',').map(Number);
const length = Number(process.env.PLANNER_MODEL_STEPS ?? 400);
const stepsBetweenStates = 100;
const dialects = postgresUrl ? ['sqlite', 'postgres'] : ['sqlite'];

/** The steps of a seed with the model's answers, made longer until they have tried everything both ways. */
function planOf(seed) {
  const world = newWorld();
  const next = stepsFrom(seed);
  // A list is never refused: it is only shorter.
  const untried = new Set([
    ...actions.map((action) => `${action} done`),
    ...actions.filter((action) => action !== 'list').map((action) => `${action} refused`),
    ...Object.values(status).map((code) => `status ${code}`),
  ]);
  const plan = [];
  const state = () => structuredClone({ orders: world.orders, seasons: world.seasons.toSorted() });
  while (plan.length < length || (untried.size > 0 && plan.length < length + 1000)) {
    const step = next(world);
    const expected = take(world, step);
    if (!step.dryRun) untried.delete(`${step.action} ${expected.grounds ? 'refused' : 'done'}`);
    untried.delete(`status ${expected.answer?.status}`);
    plan.push({ step, ...expected, state: (plan.length + 1) % stepsBetweenStates === 0 ? state() : undefined });
  }
  plan.at(-1).state = state();
  expect([...untried], `What seed ${seed} never reached`).toEqual([]);
  return plan;
}

async function check({ step, grounds, answer, state }, subjects) {
  const outcomes = await Promise.all(subjects.map((subject) => subject.take(step)));
  for (const [index, outcome] of outcomes.entries()) {
    const { name } = subjects[index];
    if (grounds) expect(grounds, `${name} answered ${JSON.stringify(outcome)}`).toContain(outcome.code);
    else expect(outcome, name).toEqual({ answer });
    expect(outcome, `${name}, against ${subjects[0].name}`).toEqual(outcomes[0]);
  }
  if (state) for (const subject of subjects) expect(await subject.state(), `The state of ${subject.name}`).toEqual(state);
}

function lineOf({ step, grounds }, index) {
  const { action, by, ...details } = step;
  const text = JSON.stringify(details, (key, value) => (key === 'note' ? `${[...value].length} characters` : value));
  return `${index + 1}. ${by} ${action} ${text}: ${grounds?.join(' or ') ?? 'done'}`;
}

test.each(seeds)(
  `the model, and ${dialects.join(' and ')} in-process and over HTTP, agree on seed %i`,
  async (seed) => {
    const plan = planOf(seed);
    const subjects = [];
    for (const dialect of dialects)
      for (const transport of ['in-process', 'HTTP']) subjects.push(await openSubject(dialect, transport));

    for (const [index, planned] of plan.entries()) {
      await check(planned, subjects).catch((error) => {
        const steps = plan.slice(0, index + 1).map(lineOf);
        error.message = `PLANNER_MODEL_SEED=${seed} fails at step ${steps.at(-1)}\n${error.message}\n\n${steps.join('\n')}`;
        throw error;
      });
    }
  },
  180_000 + 500 * length,
);
