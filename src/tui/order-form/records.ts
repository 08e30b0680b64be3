import type { Customer } from '../../api/routes/customers.ts';
import type { Room } from '../../api/routes/rooms.ts';
import { requireCustomerRights, typesOpenTo } from '../../domain/access/customer-rights.ts';
import { can } from '../../domain/access/rights.ts';
import { PlannerError } from '../../domain/errors.ts';
import { addressFields } from '../../domain/master-data/address.ts';
import { customerTypeLabels, customerTypes, isShipTo, isSoldTo } from '../../domain/master-data/customers.ts';
import { capacityFromOrder, defaultVolumeUnit } from '../../domain/master-data/rooms.ts';
import type { OrderKey } from '../../domain/orders/input.ts';
import type { Named } from '../../domain/orders/order.ts';
import { customers } from '../../resources/customers.ts';
import { rooms } from '../../resources/rooms.ts';
import { recordDialog } from '../dialogs/record.ts';
import type { OrderEditor } from './editor.ts';
import { candidateOf } from './values.ts';

export type Doing = 'create' | 'edit';
type Party = 'soldTo' | 'shipTo';

const partyNames = { soldTo: 'SoldTo', shipTo: 'ShipTo' };
const keptOfCustomer = [
  'name',
  ...Object.keys(addressFields),
  'phone',
  'language',
  'soldToEmailContacts',
  'shipToEmailContacts',
];

/** The record that the form holds under `key`, which the dialog cannot do without. */
async function chosen(editor: OrderEditor, key: Party | 'provider' | 'room', missing: string): Promise<Named> {
  await editor.model.settled();
  const record = editor.filled?.[key];
  if (!record) throw new PlannerError('usage', missing);
  return record;
}

function requireOpen({ model }: OrderEditor, key: OrderKey): void {
  const why = model.fields[key]?.readOnly;
  if (why) throw new PlannerError('invalid', why);
}

/** Puts a saved record into the form, and says so in the spec's words. */
async function take(editor: OrderEditor, key: OrderKey, record: Named, label: string, said: string): Promise<void> {
  const { shell } = editor;
  const { notice } = shell.state;
  editor.set(key, candidateOf(record, label));
  editor.screen.form.focus(key);
  if (notice?.command) shell.notify({ ...notice, text: notice.text?.replace(/.*/, () => said) });
  await editor.model.settled();
}

export async function showRoomDialog(editor: OrderEditor, doing: Doing): Promise<void> {
  const { shell } = editor;
  const { api, account } = shell.session;
  const { id } = await chosen(editor, 'shipTo', 'Please select an item to edit Room');
  requireOpen(editor, 'room');
  const held = doing === 'edit' && (await chosen(editor, 'room', 'Please select an item to edit Room'));
  const [shipTo, item] = await Promise.all([
    api.customers.get({ id }),
    held ? api.rooms.get({ id: held.id }) : undefined,
  ]);
  const sizeOf = ({ volume, unit, capacity, capacityUnit }: Room): string =>
    [volume, unit, capacity, capacityUnit].join();
  const dialog = recordDialog(shell, rooms, {
    item,
    command: 'rooms',
    values: {
      shipTo: { ...candidateOf(shipTo), word: shipTo.number ?? undefined },
      unit: defaultVolumeUnit(shipTo.address.countryCode),
      capacityUnit: 'BINS',
    },
    fields: {
      shipTo: { label: 'Ship to', readOnly: "It is the order's ship-to." },
      unit: { required: true },
      capacity: { help: undefined, ...capacityFromOrder.capacity },
      capacityUnit: capacityFromOrder.capacityUnit,
      number: can(account.role, 'room.show_number') && {},
      enabled: false,
    },
    saved(room) {
      if (item && sizeOf(item) !== sizeOf(room) && editor.filled?.calculation) editor.recalculate();
      return take(editor, 'room', room, room.name, `Room ${room.name} has been ${item ? 'updated' : 'created'}`);
    },
  });
  shell.showDialog(dialog);
}

export async function showCustomerDialog(editor: OrderEditor, party: Party, doing: Doing): Promise<void> {
  const { shell } = editor;
  const { api, account } = shell.session;
  const name = partyNames[party];
  requireOpen(editor, party);
  const { id } = await chosen(editor, 'provider', `Choose the provider before you ${doing} a ${name}.`);
  const held = doing === 'edit' && (await chosen(editor, party, `Please select an item to edit ${name}`));
  const [provider, item] = await Promise.all([
    api.providers.get({ id }),
    held ? api.customers.get({ id: held.id }) : undefined,
  ]);
  const { region } = item ?? provider;
  const types = typesOpenTo(account.role, region).filter(party === 'soldTo' ? isSoldTo : isShipTo);
  const usual = party === 'soldTo' ? types.at(-1) : types[0];
  const type = item?.type ?? usual ?? customerTypes[party];
  requireCustomerRights(account.role, { before: item, after: { type, region }, onlyType: false });

  const leftOut = Object.keys(customers.described.form).filter((key) => !keptOfCustomer.includes(key));
  const dialog = recordDialog(shell, customers, {
    item,
    command: 'customers',
    values: {
      type: customerTypeLabels[type],
      countryCode: provider.address.countryCode,
      providers: [{ ...candidateOf(provider), word: provider.plant }],
    },
    fields: {
      ...Object.fromEntries(leftOut.map((key) => [key, false])),
      number: (!item?.number || can(account.role, 'admin')) && { help: undefined },
      type: { required: true, help: undefined, choices: types.map((each) => customerTypeLabels[each]) },
    },
    saved: (customer: Customer) =>
      take(
        editor,
        party,
        customer,
        customers.nameOf(customer),
        `${name} ${customer.name} has been ${item ? 'updated' : 'created'}`,
      ),
  });
  shell.showDialog(dialog);
}
