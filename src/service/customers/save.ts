import type { customerRecord } from '../../api/routes/customers.ts';
import { requireCustomerRights } from '../../domain/access/customer-rights.ts';
import { requireRight } from '../../domain/access/rights.ts';
import { notANumber, seasonPassErrors } from '../../domain/master-data/customer-fields.ts';
import {
  customerKeys,
  customerTypes,
  isShipTo,
  isSoldTo,
  typeOfAccountGroup,
} from '../../domain/master-data/customers.ts';
import { countryFinder } from '../countries/read.ts';
import { countOf } from '../db/conditions.ts';
import { roomsIn } from '../db/scoped.ts';
import type { Row } from '../db/tables.ts';
import { flag, sentFlag, sentList } from '../db/values.ts';
import { type Edit, orKept } from '../records/edit.ts';
import type { EditContext } from '../records/kind.ts';
import { planContact } from './contact.ts';
import { planLinks, storeLinks } from './links.ts';

export type CustomerEdit = Edit<'customers', Row<'customers'>, (typeof customerRecord)['form']>;

export async function saveCustomer(edit: CustomerEdit, context: EditContext): Promise<void> {
  const { db, scope, caller } = context;
  const { before, values } = edit;
  const ofGroup = values.accountGroup ? typeOfAccountGroup(values.accountGroup, before?.type) : undefined;
  const type = values.type ?? ofGroup ?? before?.type ?? customerTypes.both;
  edit.refuseAs(`${before ? 'Edit' : 'Create'} ${isSoldTo(type) ? 'SoldTo' : 'ShipTo'} error`);

  const country = await edit.one('countryCode', values.countryCode, countryFinder(db));
  const region = country?.region ?? before?.region;
  const onlyType = Object.keys(values).every((key) => key === 'type');
  if (region) requireCustomerRights(caller.role, { before, after: { type, region }, onlyType });

  if (before && isShipTo(before.type) && !isShipTo(type)) {
    const rooms = await countOf(roomsIn(db, scope).where('shipToId', '=', before.id));
    if (rooms > 0) edit.wrong({ field: 'type', message: 'It has rooms, so it must stay a ship-to. Make it "both".' });
  }

  const searchable = {
    number: await numberOf(edit, context),
    name: values.name ?? before?.name ?? '',
    name2: orKept(values.name2, before?.name2),
    code: orKept(values.code, before?.code),
    city: orKept(values.city, before?.city),
    phone: orKept(values.phone, before?.phone),
  };
  const enabled = values.enabled ?? before?.enabled !== 0;
  const links = await planLinks(edit, type, context);
  const storeContact = await planContact(edit, context);

  const id = await edit.store({
    ...searchable,
    ...customerKeys(searchable),
    ...adminColumns(edit, context),
    type,
    street: values.street,
    postalCode: values.postalCode,
    state: values.state,
    countryCode: country?.code,
    region,
    language: values.language,
    defaultProviderId: links.defaultProviderId,
    soldToEmails: sentList(values.soldToEmailContacts),
    shipToEmails: sentList(values.shipToEmailContacts),
    payerName: values.payerName,
    payerNumber: values.payerNumber,
    consignment: sentFlag(values.consignment),
    enabled: flag(enabled),
    // Once a person has enabled it, it is no longer SAP that keeps it disabled.
    disabledBySap: enabled ? 0 : undefined,
  });
  await storeLinks(db, id, links);
  await storeContact?.(id);
}

async function numberOf(edit: CustomerEdit, { caller }: EditContext): Promise<string | null> {
  const stored = edit.before?.number ?? null;
  const sent = orKept(edit.values.number, stored);
  // SAP's own numbers may hold letters, and a customer that has one can still be sent back whole.
  if (sent === stored) return stored;
  const number = sent === '0' ? null : sent;
  if (stored) requireRight(caller.role, 'admin', "change a customer's SAP number");
  if (number && !/^\d+$/.test(number)) edit.wrong({ field: 'number', message: notANumber });
  await edit.unique('number', { number });
  return number;
}

const noPass = { seasonPass: null, seasonPassFrom: null, seasonPassTo: null, seasonPassProducts: '[]' };

/** Block sync and the season pass. Any other role may send them back as they are. */
function adminColumns(edit: CustomerEdit, { caller }: EditContext): Partial<Row<'customers'>> {
  const { before, values } = edit;
  const was = before ?? { ...noPass, blockSync: 0 as const };
  const blockSync = sentFlag(values.awpUpdate) ?? was.blockSync;
  if (blockSync !== was.blockSync) requireRight(caller.role, 'admin', 'set block sync');

  const ended = values.seasonPass === null && was.seasonPass !== null;
  const pass = ended
    ? noPass
    : {
        seasonPass: orKept(values.seasonPass, was.seasonPass),
        seasonPassFrom: orKept(values.seasonPassFrom, was.seasonPassFrom),
        seasonPassTo: orKept(values.seasonPassTo, was.seasonPassTo),
        seasonPassProducts: sentList(values.seasonPassProducts) ?? was.seasonPassProducts,
      };
  if (Object.entries(pass).some(([column, value]) => value !== Reflect.get(was, column))) {
    requireRight(caller.role, 'admin', 'change a season pass');
    if (!ended) edit.wrong(...seasonPassErrors(pass.seasonPass, pass.seasonPassFrom, pass.seasonPassTo));
  }
  return { blockSync, ...pass };
}
