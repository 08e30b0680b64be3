import fc from 'fast-check';
import { actions, groundsOf, orderOf } from './model.ts';
import { people, status } from './spec.ts';

const seasons = ['CURRENT', '2025', '2026', '2027', 'Twenty-one characters'];
const archives = ['old', 'older', 'oldest'];
const notes = ['Gate 2', 'Call first', '🍎'.repeat(500), 'x'.repeat(501)];
const mostTries = 60;

/** A function that picks one of a list, the same for the same seed. */
function picker(seed) {
  let batch = 0;
  let numbers = [];
  return (list) => {
    if (numbers.length === 0) numbers = fc.sample(fc.noBias(fc.nat()), { seed: seed * 7919 + batch++, numRuns: 5000 });
    return list[numbers.pop() % list.length];
  };
}

function anyStep(world, action, pick) {
  const oneIn = (count) => pick([...Array(count).keys()]) === 0;
  const number = () => pick(world.orders).number;
  const guarded = () => {
    const order = orderOf(world, number());
    return {
      number: order.number,
      version: pick([undefined, undefined, order.version, Math.max(1, order.version - 1)]),
    };
  };
  const edited = (values) => ({
    ...guarded(),
    ...(oneIn(5) && { read: pick([status.created, status.scheduled]) }),
    ...values,
  });
  const reasoned = () => ({ ...guarded(), reason: pick(['Asked for', 'Asked for', 'A mistake', ' ']) });

  const details = {
    create() {
      const country = pick(['IT', 'IT', 'IT', 'PL', 'PL', 'US', 'JP']);
      const isItalian = country === 'IT';
      return {
        country,
        type: isItalian ? pick(['SMARTFRESH', 'SMARTFRESH_SELF_APPLICATION', 'FRESHSTART']) : 'SMARTFRESH',
        applicator: pick([null, 'ana', 'ana', isItalian ? 'applicator' : 'ana', isItalian ? 'applicator' : 'ana']),
        isDropOff: oneIn(2),
        isOnline: oneIn(3),
        isReleased: oneIn(3),
      };
    },
    editNote: () => edited({ note: pick(notes) }),
    editCrop: () => edited({ crop: pick(['APPLE', 'PEAR']) }),
    editApplicator: () => edited({ applicator: pick([null, 'ana', 'applicator']) }),
    unrelease: reasoned,
    reopen: reasoned,
    show: () => ({ number: number() }),
    list: () => ({ season: pick(['all', ...world.seasons]) }),
    moveToSeason: () => ({
      numbers: [...new Set(oneIn(2) ? [number()] : [number(), number()])],
      season: pick(seasons),
    }),
    createSeason: () => ({ season: pick(seasons) }),
    removeSeason: () => ({ season: pick(seasons) }),
    createArchive: () => ({ archive: pick(archives), providers: pick([[1], [2], [3, 4], [1, 2, 3, 4]]) }),
    showArchived: () => ({ archive: pick(archives), number: number() }),
    restore: () => ({ archive: pick(archives), numbers: oneIn(2) ? [number()] : undefined }),
    setWhoReopens: () => ({ key: pick(Object.keys(world.settings)), value: pick(['admin', 'superAdmin']) }),
  };
  return {
    action,
    by: pick(Object.keys(people)),
    ...(details[action] ?? guarded)(),
    ...(oneIn(12) && { dryRun: true }),
  };
}

/**
 * Blind choice is nearly always refused, and on several grounds, which hide each other. So a step aims to succeed,
 * which reaches the deep states, or to be refused on one ground alone. Some stay blind.
 */
export function stepsFrom(seed) {
  const pick = picker(seed);
  const deck = [...actions, 'create', 'create', 'reopen', 'cancel', 'release'];
  return (world) => {
    const action = world.orders.length < 4 ? 'create' : pick(deck);
    const aim = pick([
      '',
      '',
      '',
      '',
      '',
      'invalid',
      'invalid',
      'forbidden',
      'forbidden',
      'not_found',
      'conflict',
      null,
    ]);
    for (let tries = 1; ; tries++) {
      const step = anyStep(world, action, pick);
      if (aim === null || tries === mostTries || groundsOf(world, step).join() === aim) return step;
    }
  };
}
