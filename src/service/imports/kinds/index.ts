import type { ImportKind } from '../../../domain/imports/kinds.ts';
import type { Importer } from '../importer.ts';
import { accountManagers } from './account-managers.ts';
import { catalogue } from './catalogue/index.ts';
import { contacts } from './contacts.ts';
import { countries } from './countries.ts';
import { customers } from './customers.ts';
import { orders } from './orders/index.ts';
import { providers } from './providers.ts';
import { rooms } from './rooms.ts';
import { users } from './users.ts';

export const importers: Record<ImportKind, Importer<ImportKind, object>> = {
  providers,
  countries,
  customers,
  rooms,
  contacts,
  'account-managers': accountManagers,
  users,
  catalogue,
  orders,
};
