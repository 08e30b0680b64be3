import { sql } from 'kysely';

const finished = [4, 6, 7, 8];
const zoned = (now, timeZone) => new Intl.DateTimeFormat('en-CA', { timeZone }).format(new Date(now));
const anyOf = (column) => (order, values) => values.includes(order[column]);
const same = (column) => (order, value) => order[column] === value;
const switchedOn = (order, keys) => keys.some((key) => JSON.parse(order.details)[key]);
const dayOf = (order, { dateField }) => (dateField === 'completed' ? order.completedDay : order.applicationDay);

/** What each filter means, for one order in memory. */
const tests = {
  status: anyOf('status'),
  orderTypes: anyOf('type'),
  providersIds: anyOf('providerId'),
  countries: anyOf('countryCode'),
  ids: anyOf('id'),
  accountManagers: (order, managers) => managers.some(({ id }) => id === order.accountManagerId),
  ...Object.fromEntries(['cropId', 'soldToId', 'shipToId', 'roomId', 'specialProcess'].map((key) => [key, same(key)])),
  applicator: same('applicator'),
  customerId: (order, id) => order.soldToId === id || order.shipToId === id,
  customer: (order, text) => order.soldToName.includes(text) || order.shipToName.includes(text),
  room: same('room'),
  additionalInformations: switchedOn,
  otherProducts: switchedOn,
  emailSent: (order, isSent) => (isSent ? order.emailSent === 1 : !order.emailSent && finished.includes(order.status)),
  season: (order, season) => season === 'all' || order.season === season,
  region: (order, region) => region === 'all' || order.region === region,
  dateField: () => true,
  applicationScheduledFrom: (order, day, filter) => dayOf(order, filter) !== null && dayOf(order, filter) >= day,
  applicationScheduledTo: (order, day, filter) => dayOf(order, filter) !== null && dayOf(order, filter) <= day,
  period: (order, period, filter) =>
    period === 'today'
      ? dayOf(order, filter) === order.today
      : dayOf(order, filter)?.slice(0, 7) === order.today.slice(0, 7),
};

/** Every order in memory, and the ids that a list should hold. Its periods are `today` and `this-month`. */
export async function orderOracle({ read }, now) {
  const { rows } = await sql`
    select orders.*, "soldTo"."nameKey" as "soldToName", "shipTo"."nameKey" as "shipToName",
      rooms."nameKey" as room, users.username as applicator, coalesce("applicationAt", '') as "applicationScheduledDate"
    from orders join customers "soldTo" on "soldTo".id = "soldToId" join customers "shipTo" on "shipTo".id = orders."shipToId"
    left join rooms on rooms.id = "roomId" left join users on users.id = "applicatorId" order by orders.id`.execute(
    read,
  );
  const todays = new Map([...new Set(rows.map((row) => row.timezone))].map((zone) => [zone, zoned(now, zone)]));
  const orders = rows.map((row) => ({ ...row, today: todays.get(row.timezone) }));
  const compare = (a, b) => (a < b ? -1 : a > b ? 1 : 0);
  const idsOf = (filter, { field, dir }, reaches) =>
    orders
      .filter((order) => reaches(order) && Object.entries(filter).every(([key, to]) => tests[key](order, to, filter)))
      .sort((a, b) => (compare(a[field], b[field]) || a.id - b.id) * (dir === 'asc' ? 1 : -1))
      .map(({ id }) => id);
  return { orders, idsOf };
}
