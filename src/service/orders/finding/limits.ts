import { totalCap } from '../../../api/paging.ts';

/** Where one way of finding orders becomes quicker than another. None of these changes a result. */
export const limits = {
  /** Up to this many customers of one name are listed in the query. */
  listedNames: 500,
  /** Days with up to this many orders are read whole. */
  ordersOfFewDays: 700,
  /** The shelves of up to this many providers are read apart. */
  fewProviders: 4,
  /** A walk first goes this far into each shelf for each order that is wanted. */
  stepsPerOrder: 6,
  /** When that does not fill the page, it goes as far as the orders found suggest, up to this many times as far. */
  mostTimesAsFar: 16,
  /** It gives up when it would cost more than a step into each group. */
  stepsPerGroup: 30,
  /** A capped total is looked for among this many orders of the shelves, before it is counted group by group. */
  stepsToCount: 6000,
  /** A walk to a common name, which few orders have, starts this deep and gives up after so many orders. */
  stepsPerNamedOrder: 24,
  stepsToName: 120_000,
  /** So many groups are taken to hold much of their shelves, and too many orders to look up the name of each. */
  manyGroups: 330,
  /** Below this many orders, looking up the name of each is quicker than visiting everyone who has a common name. */
  lookUps: 6000,
  /** Up to this many orders of a common name are fetched and sorted. Finding one more also settles a capped total. */
  collected: totalCap,
};
