import * as field from '../domain/field-kinds.ts';
import type { ValuesOf } from '../domain/fields.ts';
import { countriesFilter } from '../domain/master-data/countries.ts';
import { regionFilter } from '../domain/master-data/regions.ts';
import { additionalInformations, otherProducts, specialProcesses } from '../domain/orders/lists.ts';
import { periods } from '../domain/orders/periods.ts';
import { statusFilter } from '../domain/orders/status.ts';
import { orderTypes } from '../domain/orders/types.ts';

const customer = { help: 'SAP number or exact name', placeholder: 'CUSTOMER' };

/** One of an order's yes-or-no fields. `isFoc` may be written `foc`. */
function switchField<Key extends string>(keys: readonly Key[], options: { label: string; flag: string }) {
  const aliases = Object.fromEntries(keys.map((key) => [key.replace(/^is/, ''), key]));
  return field.many(field.choice(keys, { ...options, aliases }));
}

export const orderFilters = {
  status: field.many(statusFilter),
  orderTypes: field.many(field.choice(orderTypes, { label: 'Order type', flag: 'type', placeholder: 'TYPE' })),
  customer: field.text({ label: 'Customer', help: "any part of the sold-to's or ship-to's name" }),
  soldTo: field.reference({ label: 'Sold to', ...customer }),
  shipTo: field.reference({ label: 'Ship to', ...customer }),
  providers: field.many(field.reference({ label: 'Provider', help: 'plant or name', flag: 'provider' })),
  room: field.text({ label: 'Room', help: 'its name', placeholder: 'NAME' }),
  crop: field.reference({ label: 'Crop' }),
  countries: countriesFilter,
  applicator: field.reference({ label: 'Applicator', placeholder: 'EMAIL' }),
  validator: field.reference({ label: 'Validator', placeholder: 'EMAIL' }),
  accountManagers: field.many(
    field.reference({ label: 'Account manager', help: 'SAP number, email or name', flag: 'account-manager' }),
  ),
  specialProcess: field.choice(specialProcesses, { label: 'Special process' }),
  // The spec's filter has no key for Other Products, so this one takes them too.
  additionalInformations: switchField([...additionalInformations, ...otherProducts], {
    label: 'With any of these',
    flag: 'additional-information',
  }),
  otherProducts: switchField(otherProducts, { label: 'With any of these products', flag: 'other-product' }),
  emailSent: field.boolean({
    label: 'Checklist mailed',
    help: 'false gives the completed orders whose checklist was not sent; for admins',
  }),
  externalId: field.text({ label: 'External id', help: 'exactly', placeholder: 'ID' }),
  parentOrderNumber: field.integer({ label: 'The orders that follow this one', placeholder: 'NUMBER' }),
  applicationScheduledFrom: field.day({ label: 'From', help: "this day included, on the order's clock", flag: 'from' }),
  applicationScheduledTo: field.day({ label: 'To', help: 'this day included', flag: 'to' }),
  period: field.choice(periods, { label: 'Period', help: "on the order's clock; a week starts on Monday" }),
  dateField: field.choice(['scheduled', 'completed'], { label: 'The date that From, To and Period apply to' }),
  season: field.text({ label: 'Season', help: 'a name, or all', placeholder: 'NAME' }),
  region: regionFilter,
  ids: field.many(field.id('Order ids')),
  providersIds: field.many(field.id('Provider ids')),
  customerId: field.id('Sold-to or ship-to id'),
  soldToId: field.id('Sold-to id'),
  shipToId: field.id('Ship-to id'),
  roomId: field.id('Room id'),
  cropId: field.id('Crop id'),
};
export type OrderFilter = ValuesOf<typeof orderFilters>;
