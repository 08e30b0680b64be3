import fc from 'fast-check';

const seeded = { seed: 20260914, numRuns: 200 };

/** Checks a property on the same cases in every run. */
export const holds = (property, options = {}) => fc.assert(property, { ...seeded, ...options });
