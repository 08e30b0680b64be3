import { expect, test } from 'vitest';
import { asInput } from '../../src/api/order-input.ts';
import { type OrderType, orderTypes } from '../../src/domain/orders/types.ts';
import { fixtureOf } from '../support/order-inputs.ts';
import { keys } from '../support/tui.tsx';
import { openForms } from './order-form-keys.ts';

const { tab, enter, save, removeRow, down } = keys;
const row = (...cells: string[]): string => cells.join(tab);
const materials = (...rows: string[]): string => ` ${rows.join(tab + enter)}${save}`;
const ana = { Applicator: 'ana' };
const validated = { ...ana, Validator: 'ana' };
const apples = (Room: string) => ({ Room, Crop: 'app' });

/** What is typed into which field, beside the sold-to and the date, to enter the type's fixture. */
const typed: Record<OrderType, Record<string, string>> = {
  SMARTFRESH: { ...apples('CA 1'), Formulation: 'pou', Rate: 'hi', ...validated, 'Customer PO': 'PO-7' },
  SMARTFRESH_SELF_APPLICATION: {
    ...apples('CA 2'),
    Formulation: 'smart',
    Materials: materials(
      `${removeRow.repeat(5)}${enter}${row('SAMPLE-05', '47', 'ST-2601')}`,
      row('SAMPLE-06', '3', 'AC-2604'),
    ),
    ...ana,
  },
  ADVANSTORE: { ...apples('CA 1'), ...validated, Note: 'Fit the sensor before the room is sealed.' },
  HARVISTA: {
    Crop: 'app',
    'Harvista type': 'pails',
    Materials: materials(row('SAMPLE-31', '2,5')),
    Orchard: 'Sonnenhang',
    Parcel: '214',
    Hectares: '4.5',
    'Row spacing': '3.2',
    'Sprayer type': 'agro',
    ...validated,
  },
  HARVISTA_SELF_APPLICATION: {
    Crop: 'app',
    'Harvista type': 'kits',
    Materials: materials(row('SAMPLE-32', '2', 'HK-2611')),
    Orchard: 'Etschufer',
    Hectares: '2',
    ...ana,
  },
  HARVISTA_MAINTENANCE_SERVICE: { 'Calibration tubes': 'y', 'Maintenance motives': `calib${enter}clean`, ...ana },
  FUNGICIDES_SELF_APPLICATION: { ...apples('CA 2'), Materials: materials(row('SAMPLE-34', '6', 'FC-2630')), ...ana },
  FRESHSTART: { Room: 'CA 2', Crop: 'pear', Formulation: 'pou', Rate: 'med', ...validated },
  XEDATHANE: { ...apples('CA 1'), 'Xedathane rate': '0.05', 'Estimated tons': '280', ...validated },
  ECOFOG: { ...apples('CA 1'), 'EcoFog type': row('pyr', enter, '320', '', '850'), ...validated },
  ACTIMIST: {
    ...apples('12'),
    'Material type': 'fdl',
    Region: row('west', `${enter}1250`),
    'Room capacity': '1400',
    'Room capacity unit': 'bins',
    ...ana,
  },
  DPA: { ...apples('CA 2'), 'Light service': `${down}${enter}${row('620', 'Sample apple')}`, ...validated },
  STRELLA: { Room: 'CA 1', 'Strella installation': 'y', ...ana },
};

test.each(orderTypes)('%s is made by keyboard alone, as from its file', async (type) => {
  const fixture = fixtureOf(type);
  const ui = await openForms();
  if (type === 'ACTIMIST') await ui.press(`R${down}${down}${enter}`);
  await ui.startNew(type);
  expect(ui.screen()).toContain(`CREATE CHECKLIST · ${type}`);
  const fields = Object.entries(typed[type]);
  const dateAt = fields.findIndex(([label]) => label === 'Applicator');
  await ui.enter({ 'Sold to': fixture.soldTo.slice(0, 6) });
  await ui.enter(Object.fromEntries(fields.toSpliced(dateAt, 0, ['Application date', fixture.applicationDate])));
  await ui.press(save);

  expect(ui.screen()).toContain('Order 100001 has been created');
  expect(asInput(await ui.order())).toEqual(asInput(await ui.company.api.orders.create(fixture)));
});
