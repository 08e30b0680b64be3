/** The median time of each task in milliseconds. The tasks take turns, so that a busy moment hits them all alike. */
export async function medians(tasks, rounds) {
  const times = tasks.map(() => []);
  for (let round = -3; round < rounds; round++) {
    for (const [index, task] of tasks.entries()) {
      const started = performance.now();
      await task();
      if (round >= 0) times[index].push(performance.now() - started);
    }
  }
  return times.map((each) => each.sort((a, b) => a - b)[Math.floor(rounds / 2)]);
}
