// The specification's tables, typed from its text. Nothing here or in model.ts comes from src.

export const status = {
  cancelled: -1,
  online: 0,
  created: 1,
  scheduled: 2,
  applied: 3,
  unassigned: 5,
  completed: 6,
  paper: 7,
  selfCompleted: 8,
};
const { cancelled, online, created, scheduled, applied, unassigned, completed, paper, selfCompleted } = status;

export const released = [scheduled, applied];
export const editable = [online, created, unassigned, ...released];
export const archivable = [cancelled, completed, paper, selfCompleted];

export const admins = ['superAdmin', 'admin'];
export const editors = [...admins, 'coordinator', 'planner', 'plannerApplicator', 'accountManager'];
export const seasonMovers = [...admins, 'coordinator'];
export const archiveReaders = [...admins, 'serviceProvider', 'technicalManager', 'coordinator', 'accountManager'];
export const regionSelectors = [...admins, 'technicalManager', 'reporter'];
const uploaders = [...admins, 'coordinator', 'reporter', 'technicalManager'];
const dropOffEnders = [...admins, 'plannerApplicator', 'applicator', 'planner', 'technicalManager'];

const underWay = [created, unassigned, ...released];

/** `from` pairs statuses with the roles that may act there. `fits` is what the order itself must meet. */
export const transitions = (settings) => ({
  accept: { from: [[[online], editors]], to: created },
  release: { from: [[[created, unassigned], editors]], to: scheduled, fits: canBeReleased },
  unrelease: { from: [[[scheduled], editors]], to: created, needsReason: true },
  unassign: { from: [[[scheduled], editors]], to: unassigned, sets: { applicator: null } },
  apply: { from: [[[scheduled], [...editors, 'applicator']]], to: applied },
  endDropOff: { from: [[[scheduled], dropOffEnders]], to: completed, fits: (order) => order.isDropOff },
  selfComplete: { from: [[underWay, editors]], to: selfCompleted, fits: ({ type }) => /SELF_APPLICATION/.test(type) },
  uploadChecklist: { from: [[[...editable, paper], uploaders]], to: completed },
  uploadPaper: { from: [[[...editable, paper], uploaders]], to: paper },
  cancel: {
    from: [
      [underWay, editors],
      [[completed], ['superAdmin']],
    ],
    to: cancelled,
  },
  reopen: {
    from: [
      [[cancelled], settings['reopen.cancelled'] === 'admin' ? admins : ['superAdmin']],
      [[completed], settings['reopen.completed'] === 'admin' ? admins : ['superAdmin']],
    ],
    to: scheduled,
    needsReason: true,
    sets: { season: 'CURRENT' },
  },
});

export const canBeReleased = ({ type, applicator }) => type !== 'FRESHSTART' && applicator !== null;

/** The test company: a provider in each country, and a user of each role, all of region 1. */
export const places = {
  IT: { provider: 1, region: 1 },
  PL: { provider: 2, region: 1 },
  US: { provider: 3, region: 3 },
  JP: { provider: 4, region: 4 },
};

export const people = {
  admin: { role: 'superAdmin' },
  csr: { role: 'admin' },
  coordinator: { role: 'coordinator' },
  planner: { role: 'planner', providers: [1] },
  applicator: { role: 'applicator' },
  reporter: { role: 'reporter' },
  technical: { role: 'technicalManager' },
  manager: { role: 'accountManager', countries: ['PL'] },
  ana: { role: 'plannerApplicator', providers: [1, 2, 3, 4] },
  provider: { role: 'serviceProvider', providers: [1] },
};

export function reaches(name, { country, applicator }) {
  const { role, providers, countries } = people[name];
  if (role === 'applicator') return applicator === name;
  if (providers) return providers.includes(places[country].provider);
  if (countries) return countries.includes(country);
  return regionSelectors.includes(role) || places[country].region === 1;
}
