import type { OrderType } from '../orders/types.ts';

const gassing = ['Date', 'Room sealed at', 'Application started at', 'Room opened at', 'Fruit temperature'];
const fogging = ['Date', 'Fogging started at', 'Fogging ended at', 'Room opened at', 'Fruit temperature'];
const spraying = ['Date', 'Spraying started at', 'Spraying ended at', 'Area sprayed', 'Weather and wind'];
const installing = ['Date', 'Arrived at', 'Left at', 'Device serial numbers'];

/** The blanks that a checklist has for what happens on site. They record, and prescribe nothing. */
export const siteRecords: Record<OrderType, string[]> = {
  SMARTFRESH: gassing,
  SMARTFRESH_SELF_APPLICATION: gassing,
  FRESHSTART: gassing,
  HARVISTA: spraying,
  HARVISTA_SELF_APPLICATION: spraying,
  HARVISTA_MAINTENANCE_SERVICE: ['Date', 'Arrived at', 'Left at', 'Equipment serviced'],
  FUNGICIDES_SELF_APPLICATION: ['Date', 'Application started at', 'Application ended at', 'Quantity of fruit'],
  XEDATHANE: fogging,
  ECOFOG: fogging,
  ACTIMIST: fogging,
  DPA: fogging,
  ADVANSTORE: installing,
  STRELLA: installing,
};
