/** Runs once around the whole suite, and says last what was left out. */
export function teardown() {
  if (process.env.PLANNER_TEST_POSTGRES_URL) return;
  console.log('The tests on PostgreSQL were skipped. To run them, set PLANNER_TEST_POSTGRES_URL, or run .ci/run.');
}
