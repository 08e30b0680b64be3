import * as z from 'zod';
import * as field from '../../domain/field-kinds.ts';
import { byCountryFlag, countryFields, languageSlots, noLanguage } from '../../domain/master-data/country-form.ts';
import { languageField } from '../../domain/master-data/languages.ts';
import { regionFilter } from '../../domain/master-data/regions.ts';
import { orderTypes } from '../../domain/orders/types.ts';
import { lookUpRoute } from '../catalogue.ts';
import { describeRecord, recordRoutes } from '../records.ts';
import { byId, nothing, optionalText, region } from '../schemas.ts';

const country = z.object({
  /** Its code. */
  id: z.string(),
  version: z.number(),
  code: z.string(),
  name: z.string(),
  region,
  timezones: z.array(z.string()),
  language1: optionalText,
  language2: optionalText,
  language3: optionalText,
  salesOrg: optionalText,
  ...byCountryFlag(() => z.boolean()),
  /** What its switches and its region come to. */
  orderTypes: z.array(z.enum(orderTypes)),
});
export type CountryItem = z.output<typeof country>;

export const countryRecord = describeRecord({
  noun: ['country', 'countries'],
  path: '/v1/planner/countries',
  schema: country,
  namedId: true,
  form: countryFields,
  filters: {
    name: field.text({ label: 'Name', help: 'any part of it, or its code' }),
    language: languageField({ label: 'Language' }),
    salesOrg: countryFields.salesOrg,
    orderType: field.choice(orderTypes, { label: 'Offers this order type', placeholder: 'TYPE' }),
    region: regionFilter,
  },
  sorts: ['name', 'code', 'region', 'salesOrg'],
  read: 'menu.countries.list',
  write: 'countries.editOrderTypes',
  fromSpec: (body) => ({
    ...body,
    id: body.id ?? body.code,
    ...Object.fromEntries(languageSlots.filter((slot) => body[slot] === noLanguage).map((slot) => [slot, null])),
  }),
});

export const routes = {
  ...recordRoutes(countryRecord, ['update']),
  all: {
    ...lookUpRoute(countryRecord.path, 'list every country', nothing, z.array(country)),
    aliases: ['/v1/planner/static/countries'],
  },
  ofProvider: lookUpRoute(
    '/v1/planner/countries/byProvider/{id}',
    "list a provider's countries",
    byId,
    z.array(country),
  ),
};
