const testEnvironments = /^(demo|dev|development|local|qa|sandbox|staging|test|testing|training|uat)$/i;

/** Anything not known to be a test environment counts as production. */
export function isTestEnvironment(buildEnv: string): boolean {
  return testEnvironments.test(buildEnv);
}
