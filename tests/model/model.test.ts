import { expect, test } from 'vitest';
import { postgresUrl } from '../support/databases.ts';
import { actions, newWorld, orderOf, take } from './model.ts';
import { status } from './spec.ts';
import { stepsFrom } from './steps.ts';
import { openSubject } from './subject.ts';

const seeds = (process.env.PLANNER_MODEL_SEED ?? '1').split(',').map(Number);
const length = Number(process.env.PLANNER_MODEL_STEPS ?? 300);
const stepsBetweenStates = 100;
const dialects = postgresUrl ? ['sqlite', 'postgres'] : ['sqlite'];

// A list is never refused: it is only shorter.
const goals = [
  ...actions.map((action) => `${action} done`),
  ...actions.filter((action) => action !== 'list').map((action) => `${action} refused`),
  ...Object.values(status).map((code) => `status ${code}`),
  'reopen done in a past season',
];

function goalsOf(world, step) {
  if (step.dryRun) return [];
  const { grounds, answer } = take(world, { ...step, dryRun: true });
  const tried = `${step.action} ${grounds ? 'refused' : 'done'}`;
  const isPast = orderOf(world, step.number)?.season !== 'CURRENT';
  return [tried, `status ${answer?.status}`, ...(isPast ? [`${tried} in a past season`] : [])];
}

/** The steps of a seed with the model's answers. It prefers a step that meets a goal, and goes on until all are met. */
function planOf(seed) {
  const world = newWorld();
  const next = stepsFrom(seed);
  const unmet = new Set(goals);
  const plan = [];
  const state = () => structuredClone({ orders: world.orders, seasons: world.seasons.toSorted() });
  while (plan.length < length || (unmet.size > 0 && plan.length < length + 1000)) {
    const choices = Array.from({ length: unmet.size > 0 ? 8 : 1 }, () => next(world));
    const step = choices.find((each) => goalsOf(world, each).some((goal) => unmet.has(goal))) ?? choices[0];
    for (const goal of goalsOf(world, step)) unmet.delete(goal);
    plan.push({
      step,
      ...take(world, step),
      state: (plan.length + 1) % stepsBetweenStates === 0 ? state() : undefined,
    });
  }
  plan.at(-1).state = state();
  expect([...unmet], `What seed ${seed} never reached`).toEqual([]);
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
  if (state)
    for (const subject of subjects) expect(await subject.state(), `The state of ${subject.name}`).toEqual(state);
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
