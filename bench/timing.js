/**
 * The time in milliseconds within which that share of each task's runs ended. The tasks take turns, so that a busy
 * moment hits them all alike. `between` runs after each, and is not timed.
 */
export async function percentiles(tasks, rounds, share, { between, warmUps = 3 } = {}) {
  const times = tasks.map(() => []);
  for (let round = -warmUps; round < rounds; round++) {
    for (const [index, task] of tasks.entries()) {
      const started = performance.now();
      await task();
      if (round >= 0) times[index].push(performance.now() - started);
      await between?.();
    }
  }
  return times.map((each) => each.sort((a, b) => a - b)[Math.floor(rounds * share)]);
}

export const medians = (tasks, rounds, options) => percentiles(tasks, rounds, 0.5, options);
