import { customerTypes } from '../../domain/master-data/customers.ts';
import { defaultVolumeUnit } from '../../domain/master-data/rooms.ts';
import type { OrderCustomer, OrderRoom } from '../../domain/orders/order.ts';
import { cyclic, seededRandom } from './random.ts';
import type { Branch } from './staff.ts';

export interface DemoCustomer extends OrderCustomer {
  street: string;
  postalCode: string;
  city: string;
  phone: string;
}

/** A firm: one customer that is both sold-to and ship-to, or a sold-to with a ship-to of its own. */
export interface Grower {
  branch: Branch;
  soldTo: DemoCustomer;
  shipTo: DemoCustomer;
  rooms: (OrderRoom & { bins: number })[];
  contact: { contactFirstname: string; contactLastname: string; contactPhone: string };
}

/** A grower is made from its index alone, so none has to be kept. */
export interface Growers {
  count: number;
  at(index: number): Grower;
}

/** No grower has fewer rooms than this, so only a follow-up treats a room twice. */
const ordersPerGrower = 5;
/** These repeat along the growers, which lets the ids of each be counted without making the others. */
const customerCounts = [1, 1, 2];
const roomCounts = [6, 5, 8, 5, 9, 7, 5];

export function growersFor(branches: Branch[], { orders, seed }: { orders: number; seed: number }): Growers {
  const rota = branches.flatMap((branch) =>
    Array.from({ length: branch.place.share }, (_, turn) => ({ branch, turn })),
  );
  return {
    count: Math.max(rota.length, Math.ceil(orders / ordersPerGrower)),
    at(index) {
      const { branch, turn } = cyclic(rota, index);
      return growerOf(branch, index, Math.floor(index / rota.length) * branch.place.share + turn, seed);
    },
  };
}

/** The tables are new, so ids count from 1 in the order of the growers. */
function firstId(counts: number[], index: number): number {
  const sum = (some: number[]): number => some.reduce((total, count) => total + count, 0);
  return 1 + Math.floor(index / counts.length) * sum(counts) + sum(counts.slice(0, index % counts.length));
}

/** No two are alike: every family comes with every kind of firm, and then they are numbered. */
function firmName({ families, firms }: Branch['place'], nth: number): string {
  const round = Math.floor(nth / families.length);
  const name = cyclic(firms, (nth % families.length) + round).replace('*', cyclic(families, nth));
  return round < firms.length ? name : `${name} ${Math.floor(round / firms.length) + 1}`;
}

function growerOf(branch: Branch, index: number, nthOfBranch: number, seed: number): Grower {
  const { place, country, provider } = branch;
  const random = seededRandom(seed, index + 1);
  const name = firmName(place, nthOfBranch);
  const customer = (id: number, type: DemoCustomer['type']): DemoCustomer => {
    const [city, postalCode] = random.pick(place.towns);
    return {
      id,
      type,
      name: type === customerTypes.shipTo ? `${name} (${city})` : name,
      enabled: true,
      providerIds: [provider.id],
      language: country.languages[0] ?? null,
      street: random.digits(place.street),
      postalCode,
      city,
      state: place.state,
      countryCode: country.code,
      phone: random.digits(place.phone),
    };
  };
  const isSplit = cyclic(customerCounts, index) === 2;
  const soldTo = customer(firstId(customerCounts, index), isSplit ? customerTypes.soldTo : customerTypes.both);
  const shipTo = isSplit ? customer(soldTo.id + 1, customerTypes.shipTo) : soldTo;

  const unit = defaultVolumeUnit(country.code);
  const firstRoomId = firstId(roomCounts, index);
  const rooms = Array.from({ length: cyclic(roomCounts, index) }, (_, nth) => {
    const m3 = 300 + random.between(0, 29) * 65;
    return {
      id: firstRoomId + nth,
      name: place.room.replace('*', String(nth + 1)),
      volume: unit === 'FT3' ? String(m3 * 35) : `${m3}${m3 % 4 === 1 ? '.5' : ''}`,
      unit,
      bins: Math.round(m3 * 0.07) * 10,
      capacity: String(Math.round(m3 * 0.07) * 10),
      capacityUnit: 'BINS' as const,
      enabled: true,
    };
  });
  const contact = {
    contactFirstname: random.pick(place.firstnames),
    contactLastname: cyclic(place.families, nthOfBranch),
    contactPhone: shipTo.phone,
  };
  return { branch, soldTo, shipTo, rooms, contact };
}
