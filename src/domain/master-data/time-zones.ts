import type { Country } from './countries.ts';

/** For countries that span zones: the states, by postal code, where most people keep each zone. */
const statesByZone: Record<string, Record<string, string>> = {
  US: {
    'America/Los_Angeles': 'CA NV OR WA',
    'America/Denver': 'CO MT NM UT WY',
    'America/Boise': 'ID',
    'America/Phoenix': 'AZ',
    'America/Chicago': 'AL AR IA IL KS LA MN MO MS ND NE OK SD TN TX WI',
    'America/Anchorage': 'AK',
    'Pacific/Honolulu': 'HI',
  },
  CA: {
    'America/Vancouver': 'BC',
    'America/Edmonton': 'AB NT',
    'America/Regina': 'SK',
    'America/Winnipeg': 'MB',
    'America/Halifax': 'NB NS PE',
    'America/St_Johns': 'NL',
    'America/Whitehorse': 'YT',
  },
  AU: {
    'Australia/Perth': 'WA',
    'Australia/Adelaide': 'SA',
    'Australia/Darwin': 'NT',
    'Australia/Brisbane': 'QLD',
    'Australia/Melbourne': 'VIC',
    'Australia/Hobart': 'TAS',
  },
  BR: {
    'America/Manaus': 'AM RO RR',
    'America/Cuiaba': 'MT MS',
    'America/Rio_Branco': 'AC',
  },
};

/** The zone of an address: its state's where the country spans several, else the country's main one. */
export function zoneOf(country: Pick<Country, 'code' | 'timezones'>, state: string | null): string {
  const zones = Object.entries(statesByZone[country.code] ?? {});
  const ofState = zones.find(([, states]) => states.split(' ').includes(state?.toUpperCase() ?? ''));
  return ofState?.[0] ?? country.timezones[0] ?? 'UTC';
}
