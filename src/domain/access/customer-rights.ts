import { PlannerError } from '../errors.ts';
import { type CustomerType, customerTypes } from '../master-data/customers.ts';
import { type Region, regionName, regions } from '../master-data/regions.ts';
import { anyOf } from '../text.ts';
import { rights } from './rights.ts';
import type { Role } from './roles.ts';

const editors: readonly Role[] = rights['customers.edit'];
const office: Role[] = ['superAdmin', 'admin', 'coordinator'];
const allBut = (role: Role, holders: readonly Role[]): Role[] => holders.filter((each) => each !== role);
const changeType = allBut('planner', editors);

const actions = {
  soldTo: 'add or edit a sold-to',
  shipTo: 'add or edit a ship-to',
  both: 'add or edit a customer that is both sold-to and ship-to',
  changeType: "change a customer's type",
};
type CustomerAction = keyof typeof actions;

export const customerRights: Record<Region, Record<CustomerAction, readonly Role[]>> = {
  [regions.EMEA]: { soldTo: editors, shipTo: editors, both: editors, changeType },
  [regions.NAR]: { soldTo: office, shipTo: editors, both: office, changeType },
  [regions.APC]: { soldTo: office, shipTo: editors, both: office, changeType },
  [regions.LAR]: {
    soldTo: allBut('admin', office),
    shipTo: allBut('admin', editors),
    both: allBut('admin', office),
    changeType,
  },
};

const actionOfType = { 1: 'soldTo', 2: 'shipTo', 3: 'both' } as const;

/** The types of customer that a role may add or edit in a region. */
export function typesOpenTo(role: Role, region: Region): CustomerType[] {
  return Object.values(customerTypes).filter((type) => customerRights[region][actionOfType[type]].includes(role));
}

interface Standing {
  type: CustomerType;
  region: Region;
}

/**
 * A customer is edited as what it is, in the region that it is in and in the one that it moves to. A ship-to's type has
 * a right of its own; any other's also takes the right to edit it, or a sold-to could be made a ship-to and then edited.
 */
export function requireCustomerRights(
  role: Role,
  { before, after, onlyType }: { before: Standing | undefined; after: Standing; onlyType: boolean },
): void {
  const need = (action: CustomerAction, region: Region): void => {
    const holders = customerRights[region][action];
    if (holders.includes(role)) return;
    throw new PlannerError('forbidden', `The role ${role} may not ${actions[action]} in ${regionName(region)}.`, {
      hint: `Ask a user with the role ${anyOf(holders)}.`,
    });
  };
  if (before && before.type !== after.type) {
    need('changeType', before.region);
    if (onlyType && before.type === customerTypes.shipTo) return;
  }
  need(actionOfType[(before ?? after).type], (before ?? after).region);
  if (before && before.region !== after.region) need(actionOfType[after.type], after.region);
}
