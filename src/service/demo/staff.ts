import { can } from '../../domain/access/rights.ts';
import { fieldRoles, type Role, roleLabels, roles } from '../../domain/access/roles.ts';
import type { Country } from '../../domain/master-data/countries.ts';
import { regions } from '../../domain/master-data/regions.ts';
import type { Assignee, Named } from '../../domain/orders/order.ts';
import { fold } from '../../domain/text.ts';
import { loadCountries } from '../countries/read.ts';
import type { Writer } from '../db/database.ts';
import { insertUser, type NewUser } from '../users/store.ts';
import { type Place, places } from './places.ts';
import { cyclic } from './random.ts';

/** A provider with its people. */
export interface Branch {
  place: Place;
  country: Country;
  provider: Named;
  planner: Assignee;
  applicators: Assignee[];
  /** Head office: uploads checklists and reopens orders. */
  support: Assignee;
}

/** What the user of a role reaches, where the role alone does not say. Providers count from 1, in the order of `places`. */
const reach: Partial<Record<Role, Pick<NewUser, 'providerIds' | 'countryCodes'>>> = {
  planner: { providerIds: [1] },
  applicator: { providerIds: [1] },
  serviceProvider: { providerIds: [1] },
  plannerApplicator: { providerIds: [1, 2, 3] },
  accountManager: { countryCodes: ['FR', 'PL'] },
};

const smallestCrew = 3;
const ordersPerApplicator = 120;

function crewSize({ share }: Place, orders: number): number {
  const allShares = places.reduce((sum, place) => sum + place.share, 0);
  return Math.max(smallestCrew, Math.ceil((orders * share) / allShares / ordersPerApplicator));
}

/** Adds a provider a place, a user a role, and for each provider a planner and enough applicators for its orders. */
export async function addBranches(tx: Writer, orders: number, now: Date): Promise<Branch[]> {
  const countries = await loadCountries(tx);
  const offices = [];
  for (const place of places) {
    const country = countries.get(place.countryCode);
    if (!country) throw new RangeError(`The demo needs the country ${place.countryCode}.`);
    offices.push({ place, country, provider: await addProvider(tx, place, country) });
  }

  const users: Assignee[] = [];
  const hire = async (user: NewUser): Promise<Assignee> => {
    const { username, role, providerIds = [] } = user;
    const licenseNumber = fieldRoles.includes(role) ? `DEMO-${1001 + users.length}` : null;
    const id = await insertUser(tx, { ...user, licenseNumber }, now);
    users.push({ id, username, role, enabled: true, providerIds });
    return cyclic(users, users.length - 1);
  };
  for (const role of roles) {
    const names = { username: `${role.toLowerCase()}@demo.example`, firstname: 'Demo', lastname: roleLabels[role] };
    await hire({ ...names, role, region: regions.EMEA, ...reach[role] });
  }
  const support = cyclic(users, roles.indexOf('admin'));

  const branches: Branch[] = [];
  for (const office of offices) {
    const { place, country, provider } = office;
    const local = (role: Role, index: number): Promise<Assignee> =>
      hire({
        username: `${role}${index || ''}.${place.plant}@demo.example`,
        firstname: cyclic(place.firstnames, index),
        lastname: cyclic(place.families.toReversed(), index + Math.floor(index / place.families.length)),
        role,
        region: country.region,
        providerIds: [provider.id],
      });
    const planner = await local('planner', 0);
    for (let index = 1; index <= crewSize(place, orders); index++) await local('applicator', index);
    const applicators = users.filter(
      (user) =>
        can(user.role, 'order.apply') && fieldRoles.includes(user.role) && user.providerIds.includes(provider.id),
    );
    branches.push({ ...office, planner, applicators, support });
  }
  return branches;
}

function addProvider(tx: Writer, { plant, area, state, towns }: Place, { code, region }: Country): Promise<Named> {
  const name = `Demo Service ${area}`;
  const [city, postalCode] = cyclic(towns, 0);
  const emails = JSON.stringify([`office${plant}@demo.example`]);
  const lists = { emails, missingChecklistEmails: emails };
  return tx
    .insertInto('providers')
    .values({ plant, name, nameKey: fold(name), city, postalCode, state, countryCode: code, region, ...lists })
    .returning(['id', 'name'])
    .executeTakeFirstOrThrow();
}
