import type { Upload } from '../../api/route.ts';
import { sourcesOf } from '../../domain/imports/kinds.ts';
import type { ImportOptions } from '../../domain/imports/options.ts';
import type { Handlers } from '../handlers.ts';
import { editing } from '../records/handlers.ts';
import { sourceOfFile } from './assign-files.ts';
import { runImport } from './pipeline.ts';
import { importPage, readReport } from './reports.ts';
import { undoImport } from './undo.ts';

export const handlers: Handlers<'imports'> = {
  providers: (options, context) => runImport('providers', options, context),
  countries: (options, context) => runImport('countries', options, context),
  async customersAndRooms({ kind, ...options }, context) {
    const isRooms = kind ? kind === 'rooms' : await isRoomList(context.files, options);
    return runImport(isRooms ? 'rooms' : 'customers', options, context);
  },
  orders: (options, context) => runImport('orders', options, context),
  contacts: (options, context) => runImport('contacts', options, context),
  accountManagers: (options, context) => runImport('account-managers', options, context),
  users: (options, context) => runImport('users', options, context),
  catalogue: (options, context) => runImport('catalogue', options, context),
  page: importPage,
  report: ({ id }, context) => readReport(id, context),
  undo: ({ id }, context) => editing(context, (within) => undoImport(id, within)),
  template: async (input, context) => (await import('./template.ts')).templateOf(input, context),
};

/** The spec has one route for both kinds, and its client sends nothing but the files. */
async function isRoomList([file]: Upload[], options: ImportOptions): Promise<boolean> {
  const roomSources = sourcesOf('rooms');
  const key = file && (await sourceOfFile(file, { ...sourcesOf('customers'), ...roomSources }, options));
  return key !== undefined && key in roomSources;
}
