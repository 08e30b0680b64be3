import type { ImportKind } from '../../../domain/imports/kinds.ts';
import type { Importer } from '../importer.ts';
import { countries } from './countries.ts';
import { customers } from './customers.ts';
import { providers } from './providers.ts';
import { rooms } from './rooms.ts';

export const importers: Record<ImportKind, Pick<Importer<ImportKind, object>, 'template'>> = {
  providers,
  countries,
  customers,
  rooms,
};
