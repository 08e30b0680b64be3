import fc from 'fast-check';
import { expect, test } from 'vitest';
import { settlePicks } from '../../src/domain/master-data/use-rates.ts';

const levels = ['pouchesLow', 'pouchesMedium', 'pouchesHigh'];

test('whatever is sent, the levels hold different items and every item that was sent, or the edit is refused', () => {
  const stored = fc
    .shuffledSubarray([1, 2, 3, 4])
    .map((ids) => Object.fromEntries(levels.map((at, i) => [at, ids[i]])));
  const choice = fc.constantFrom(1, 2, 3, 4, null);
  const edit = fc.record(Object.fromEntries(levels.map((at) => [at, choice])), { requiredKeys: [] });
  const isDistinct = (ids) => new Set(ids.filter(Boolean)).size === ids.filter(Boolean).length;
  fc.assert(
    fc.property(stored, edit, (before, sent) => {
      const { picks, errors } = settlePicks(before, sent, {});
      expect(errors.length === 0).toBe(isDistinct(Object.values(sent)));
      if (errors.length > 0) return;
      expect(isDistinct(levels.map((at) => picks[at]))).toBe(true);
      expect(picks).toMatchObject({ ...sent });
      for (const at of levels.filter((each) => !(each in sent) && !Object.values(sent).includes(before[each]))) {
        expect(picks[at]).toBe(before[at]);
      }
    }),
    { seed: 3, numRuns: 300 },
  );
});
