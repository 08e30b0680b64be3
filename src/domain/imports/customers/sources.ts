import * as field from '../../field-kinds.ts';
import { customerFields, seasonPassProduct } from '../../master-data/customer-fields.ts';
import { sapKey } from '../../master-data/sap-key.ts';
import { addressColumns, customerLabels, customerNumber, examples, nameColumn, salesOrgColumn } from '../sap-fields.ts';
import { column, type RowsOf } from '../source.ts';

const flag = { ...field.boolean({ label: 'Deletion flag' }), choices: ['X'] };

/** SAP writes the reason for a block, a code of two characters such as `01`, where people write `X`. */
const orderBlock = field.parsed({ label: 'Order block' }, (text) => {
  const value = flag.read(text);
  return typeof value !== 'boolean' && /^[A-Z\d]{1,2}$/i.test(text) ? true : value;
});

const accountGroup = field.parsed({ label: 'Account group', required: true }, (text) => text.toUpperCase());

export const customerSources = {
  kna1: {
    fileName: 'kna1-cust data.xlsx',
    keyColumn: 'number',
    columns: {
      number: column(customerNumber, customerLabels),
      name: nameColumn,
      name2: column(customerFields.name2, ['NAME2', 'Name 2']),
      ...addressColumns,
      accountGroup: column(
        accountGroup,
        ['KTOKD', 'Account group', 'Customer Account Group', 'Group', 'Kontengruppe'],
        { choices: ['Z001', 'Z002'] },
      ),
      phone: column(customerFields.phone, ['TELF1', 'Telephone 1']),
      addressNumber: column(sapKey({ label: 'Address' }), ['ADRNR', 'Address']),
      language: column(field.text({ label: 'Language' }), ['SPRAS', 'Language Key', 'Language']),
      deletionFlag: column(flag, ['LOEVM', 'Central deletion flag', 'DelF']),
      orderBlock: column(orderBlock, ['AUFSD', 'Central order block', 'OrBlk'], { choices: flag.choices }),
    },
    example: {
      number: examples.customer,
      name: 'Example Orchards',
      ...examples.address,
      accountGroup: 'Z001',
      phone: '06 555 0100',
      addressNumber: examples.addressNumber,
      language: 'I',
    },
  },
  adrc: {
    fileName: 'adrc-search term2.xlsx',
    keyColumn: 'address',
    columns: {
      address: column(sapKey({ label: 'Address', required: true }), ['ADDRNUMBER', 'Address Number', 'Addr. No.']),
      code: column(customerFields.code, ['SORT2', 'Search Term 2'], { mustExist: true }),
      addressVersion: column(field.text({ label: 'Address version' }), ['NATION', 'Address Version']),
    },
    example: { address: examples.addressNumber, code: 'IT-EXAMPLE' },
  },
  knvv: {
    fileName: 'knvv-plant.xlsx',
    keyColumn: 'number',
    columns: {
      number: column(customerNumber, customerLabels),
      plant: column(sapKey({ label: 'Plant' }), ['VWERK', 'Delivering Plant', 'Plant', 'Plnt', 'Auslieferungswerk'], {
        mustExist: true,
      }),
      salesOrg: salesOrgColumn,
      areaDeleted: column(flag, ['LOEVM', 'Del. indicator for sales area', 'DelF']),
    },
    example: { number: examples.customer, plant: examples.plant, salesOrg: examples.salesOrg },
  },
  contracts: {
    fileName: 'season pass contracts.xlsx',
    keyColumn: 'number',
    columns: {
      seasonPass: column({ ...customerFields.seasonPass, required: true }, ['VBELN', 'Sales Document']),
      number: column(customerNumber, ['KUNNR', 'Sold-To Party', 'Auftraggeber', ...customerLabels.slice(1)]),
      product: column(seasonPassProduct, ['ARKTX', 'Description']),
      seasonPassFrom: column(customerFields.seasonPassFrom, ['GUEBG', 'VBEGDAT', 'Valid-from date'], { cells: 'date' }),
      seasonPassTo: column(customerFields.seasonPassTo, ['GUEEN', 'VENDDAT', 'Valid-to date'], { cells: 'date' }),
    },
    example: {
      seasonPass: '40000001',
      number: examples.customer,
      product: 'SMARTFRESH',
      seasonPassFrom: '2026-08-01',
      seasonPassTo: '2027-07-31',
    },
  },
};

export type CustomerRows = RowsOf<typeof customerSources>;
