import * as spec from './spec.ts';

const { status, people, places } = spec;

export function newWorld() {
  return {
    orders: [],
    seasons: ['CURRENT'],
    settings: { 'reopen.cancelled': 'admin', 'reopen.completed': 'superAdmin' },
  };
}

const lacks = (roles, { by }) => !roles.includes(people[by].role);
export const orderOf = (world, number) => world.orders.find((order) => order.number === number);
const isHidden = (order, { by }) => order.archive !== null || !spec.reaches(by, order);
const heldBy = (world, archive) => world.orders.filter((order) => order.archive === archive);
const numbersOf = (orders) => orders.map(({ number }) => number);

/** A change raises the version and adds to the history. What changes nothing does neither. */
function change(order, { by }, values, { isAlwaysNew = false } = {}) {
  if (!isAlwaysNew && Object.entries(values).every(([key, value]) => order[key] === value)) return;
  Object.assign(order, values, { version: order.version + 1, history: [...order.history, by] });
}

/** A hidden order gives nothing away: neither its status nor its version decides the answer. */
function onOrder(world, step, roles, rule) {
  const order = orderOf(world, step.number);
  if (isHidden(order, step)) return { not_found: true, forbidden: lacks(roles, step) };
  const conflict = (step.version ?? order.version) !== order.version || (step.read ?? order.status) !== order.status;
  const { apply, ...grounds } = rule(order);
  return { conflict, forbidden: lacks(roles, step), ...grounds, apply: () => apply() ?? shown(order) };
}

function transition(world, step) {
  const { from, to, fits = () => true, needsReason, sets } = spec.transitions(world.settings)[step.action];
  const everyRole = from.flatMap(([, roles]) => roles);
  return onOrder(world, step, everyRole, (order) => {
    const [, roles] = from.find(([statuses]) => statuses.includes(order.status)) ?? [];
    return {
      forbidden: lacks(roles ?? everyRole, step),
      invalid: !roles || !fits(order) || (needsReason && !step.reason.trim()),
      apply: () => change(order, step, { ...sets, status: to }, { isAlwaysNew: true }),
    };
  });
}

function edit(world, step, rule) {
  return onOrder(world, step, spec.editors, (order) => {
    const { values, invalid } = rule(order);
    return { invalid: invalid || !spec.editable.includes(order.status), apply: () => change(order, step, values) };
  });
}

/** Each rule gives its grounds for a refusal, by error code, and the change that follows when there is none. */
const rules = {
  ...Object.fromEntries(Object.keys(spec.transitions({})).map((action) => [action, transition])),

  create: (world, { by, country, type, applicator, isDropOff, isOnline, isReleased }) => ({
    forbidden: lacks(spec.editors, { by }),
    invalid: !spec.reaches(by, { country, applicator }) || (isReleased && !spec.canBeReleased({ type, applicator })),
    apply() {
      const first = isOnline ? status.online : status.created;
      const last = isReleased ? status.scheduled : first;
      const order = { number: 100001 + world.orders.length, country, type, applicator, isDropOff, crop: 'APPLE' };
      // The history has an entry for each status on the way.
      const history = Array(last - first + 1).fill(by);
      world.orders.push({ ...order, note: null, status: last, version: 1, season: 'CURRENT', archive: null, history });
      return shown(world.orders.at(-1));
    },
  }),

  editNote: (world, step) =>
    edit(world, step, () => ({ values: { note: step.note }, invalid: [...step.note].length > 500 })),

  editCrop: (world, step) =>
    edit(world, step, (order) => ({
      values: { crop: step.crop },
      invalid: spec.released.includes(order.status) && step.crop !== order.crop,
    })),

  editApplicator: (world, step) =>
    edit(world, step, (order) => {
      const { applicator } = step;
      const isLost = applicator === null && order.applicator !== null;
      const isOfAnotherProvider = applicator === 'applicator' && order.country !== 'IT';
      return {
        values: { applicator, ...(isLost && order.status === status.scheduled && { status: status.unassigned }) },
        invalid: isOfAnotherProvider || (isLost && order.status === status.applied),
      };
    }),

  show: (world, step) => onOrder(world, step, [people[step.by].role], () => ({ apply: () => undefined })),

  list: (world, step) => ({
    apply() {
      const isByRegion = !lacks(spec.regionSelectors, step);
      const isListed = (order) => !isHidden(order, step) && (!isByRegion || places[order.country].region === 1);
      return numbersOf(world.orders.filter((order) => isListed(order) && ['all', order.season].includes(step.season)));
    },
  }),

  moveToSeason(world, step) {
    const orders = step.numbers.map((number) => orderOf(world, number));
    const isWrong = (order) => !isHidden(order, step) && !spec.archivable.includes(order.status);
    return {
      forbidden: lacks(spec.seasonMovers, step),
      not_found: orders.some((order) => isHidden(order, step)),
      invalid: step.season === 'CURRENT' || !world.seasons.includes(step.season) || orders.some(isWrong),
      apply() {
        const moved = orders.filter(({ season }) => season !== step.season);
        for (const order of moved) change(order, step, { season: step.season });
        return moved.length;
      },
    };
  },

  createSeason: (world, step) => ({
    forbidden: lacks(spec.admins, step),
    invalid: world.seasons.includes(step.season) || step.season.length > 20,
    apply: () => void world.seasons.push(step.season),
  }),

  removeSeason: (world, step) => ({
    forbidden: lacks(spec.admins, step),
    not_found: !world.seasons.includes(step.season),
    invalid: step.season === 'CURRENT' || world.orders.some(({ season }) => season === step.season),
    apply: () => void world.seasons.splice(world.seasons.indexOf(step.season), 1),
  }),

  createArchive(world, step) {
    const theirs = heldBy(world, null).filter(({ country }) => step.providers.includes(places[country].provider));
    const taken = theirs.filter((order) => spec.archivable.includes(order.status));
    return {
      forbidden: lacks(spec.admins, step),
      invalid: taken.length === 0 || heldBy(world, step.archive).length > 0,
      apply() {
        for (const order of taken) order.archive = step.archive;
        return { taken: taken.length, stayed: theirs.length - taken.length };
      },
    };
  },

  showArchived(world, step) {
    const order = orderOf(world, step.number);
    return {
      forbidden: lacks(spec.archiveReaders, step),
      not_found: order.archive !== step.archive || !spec.reaches(step.by, order),
      apply: () => shown(order),
    };
  },

  restore(world, step) {
    const held = heldBy(world, step.archive);
    const chosen = held.filter(({ number }) => step.numbers?.includes(number) ?? true);
    return {
      forbidden: lacks(spec.admins, step),
      not_found: chosen.length === 0,
      apply() {
        for (const order of chosen) order.archive = null;
        return { restored: chosen.length, left: held.length - chosen.length };
      },
    };
  },

  setWhoReopens: (world, step) => ({
    forbidden: lacks(['superAdmin'], step),
    apply: () => void Object.assign(world.settings, { [step.key]: step.value }),
  }),
};

export const actions = Object.keys(rules);

function shown({ history: _history, ...order }) {
  return order;
}

/** The error codes that the step may be refused with. The specification does not rank them. */
export function groundsOf(world, step) {
  const { apply: _apply, ...grounds } = rules[step.action](world, step);
  return Object.keys(grounds).filter((code) => grounds[code]);
}

/** Takes the step, and says what the service must answer. */
export function take(world, step) {
  const grounds = groundsOf(world, step);
  if (grounds.length > 0) return { grounds };
  return { answer: rules[step.action](step.dryRun ? structuredClone(world) : world, step).apply() ?? null };
}
