import { accountManagerFields } from '../master-data/account-managers.ts';
import { determinationFields } from '../master-data/determinations.ts';
import { digitsCell } from './digits-cell.ts';
import { column, type RowOf } from './source.ts';

/** One row a determination. A row with no product, sold-to or ship-to is the manager alone. */
export const managerList = {
  fileName: 'account managers.xlsx',
  anyName: true,
  columns: {
    number: column(accountManagerFields.number, ['SAP number', 'Account manager number']),
    name: column(accountManagerFields.name, ['Name', 'Account manager', 'Account manager name']),
    email: column(accountManagerFields.email, ['Email', 'Email address', 'Mail']),
    enabled: column(accountManagerFields.enabled, ['Enabled']),
    productType: column(determinationFields.productType, ['Product', 'Product type']),
    soldTo: column(digitsCell(determinationFields.soldTo), ['Sold to', 'Sold to number', 'Sold-to party']),
    shipTo: column(digitsCell(determinationFields.shipTo), ['Ship to', 'Ship to number', 'Ship-to party']),
  },
  example: { number: 'EXAMPLE1', name: 'Max Example', email: 'max@example.com', enabled: 'yes' },
};
export type ManagerRow = RowOf<typeof managerList>;

export const managerColumns = ['name', 'email', 'enabled'] as const;
