import { totalCap } from '../../../api/paging.ts';

/** Where one way of finding orders becomes quicker than another. None of these changes a result. */
export const limits = {
  /** Up to this many customers of one name are listed in the query. */
  listedNames: 500,
  /** Days with up to this many orders are read whole. */
  ordersOfFewDays: 700,
  /** So few groups are merged at once. More of them usually hold so many orders that a short walk fills the page. */
  fewGroups: 50,
  /** A walk first goes this far into each shelf for each order that is wanted. */
  stepsPerOrder: 6,
  fewestAssumed: 4,
  /** It gives up when it has cost as much as a step into each group would. */
  stepsPerGroup: 30,
  /** Below this many orders, looking up the name of each is quicker than visiting everyone who has a common name. */
  lookUps: 6000,
  /** Up to this many orders of a common name are fetched and sorted. Finding one more also settles a capped total. */
  collected: totalCap,
};
