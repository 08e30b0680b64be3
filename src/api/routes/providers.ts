import * as z from 'zod';
import * as field from '../../domain/field-kinds.ts';
import { countryField } from '../../domain/master-data/countries.ts';
import { providerFields } from '../../domain/master-data/provider-fields.ts';
import { regionField, regionFilter } from '../../domain/master-data/regions.ts';
import { type Body, describeRecord, recordRoutes, withFlatAddress } from '../records.ts';
import { route } from '../route.ts';
import { address, nothing, optionalText, parsedIfJson, readInput, region, whole } from '../schemas.ts';

const provider = z.object({
  id: z.number(),
  version: z.number(),
  plant: z.string(),
  name: z.string(),
  plantName: optionalText,
  number: optionalText,
  region,
  salesOrg: optionalText,
  fsrCode: optionalText,
  srvOrgCode: optionalText,
  vatId: optionalText,
  /** Block sync: SAP imports leave the provider alone. */
  awpUpdate: z.boolean(),
  address,
  /** The countries that it serves, its own included. */
  countriesCode: z.array(z.string()),
  emailsJson: z.array(z.string()),
  missingChecklistEmailsJson: z.array(z.string()),
  ecofogDistributionEmailsJson: z.array(z.string()),
});
export type Provider = z.output<typeof provider>;

/** An email list may come as JSON text, as its name says. */
function withParsedLists(body: Body): Body {
  const isList = (key: string, value: unknown): boolean =>
    key.endsWith('Json') && typeof value === 'string' && value.startsWith('[');
  return Object.fromEntries(
    Object.entries(body).map(([key, value]) => [key, isList(key, value) ? parsedIfJson(value) : value]),
  );
}

export const providerRecord = describeRecord({
  noun: ['provider', 'providers'],
  path: '/v1/planner/providers',
  schema: provider,
  form: providerFields,
  filters: {
    name: field.text({ label: 'Name', help: 'any part of it' }),
    number: field.text({ label: 'Provider number or plant', placeholder: 'NUMBER' }),
    countries: field.many(countryField({ label: 'Country served', flag: 'country' })),
    region: regionFilter,
  },
  sorts: ['name', 'plant'],
  read: 'planner',
  write: 'admin',
  fromSpec: (body) => withParsedLists(withFlatAddress(body)),
});

const listing = { method: 'GET', policy: 'planner', effect: 'read', output: z.array(provider) } as const;
const code = countryField({ label: 'Country', required: true });

export const routes = {
  ...recordRoutes(providerRecord, ['create', 'update']),
  every: route({ ...listing, path: '/v1/planner/providers', summary: 'list every provider', input: nothing }),
  ofRegion: route({
    ...listing,
    path: '/v1/planner/providers/byRegion/{region}',
    summary: 'list the providers of a region',
    input: readInput({ region: { ...regionField, required: true } }),
  }),
  ofCountry: route({
    ...listing,
    path: '/v1/planner/providers/byCountry/{code}',
    summary: 'list the providers that serve a country',
    input: readInput({ code }),
  }),
  ofCustomer: route({
    ...listing,
    path: '/v1/planner/providers/byCountryAndCustomer/{code}/{customerId}',
    summary: "list a customer's providers that serve a country",
    input: readInput({ code }, { customerId: whole }),
  }),
};
