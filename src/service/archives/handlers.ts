import { PlannerError } from '../../domain/errors.ts';
import { isAmong } from '../db/conditions.ts';
import type { Handlers } from '../handlers.ts';
import { filesOfOrder } from '../orders/file-store.ts';
import { readHistory } from '../orders/history.ts';
import { required } from '../references.ts';
import { listCandidates } from './candidates.ts';
import { readEvents } from './events.ts';
import { currentShipTos, listArchives, providersOf, shipTosOf, soldTosOf } from './lists.ts';
import { archivedFile, readArchived } from './present.ts';
import { archiveById, archivedRow, archiveFinder, locateArchived } from './read.ts';
import { pageOfArchived, refuseUnfiltered } from './search.ts';

export const handlers: Handlers<'archives'> = {
  list: listArchives,
  candidates: listCandidates,
  events: (_, { db }) => readEvents(db),
  create: async (input, context) => (await import('./thread.ts')).moveOrders('create', input, context),
  restore: async (input, context) => (await import('./thread.ts')).moveOrders('restore', input, context),

  async find(input, context) {
    const { id, name } = required(await archiveFinder(context)(input.name ?? ''));
    return { id, name };
  },

  async locate({ number }, context) {
    const found = await locateArchived(context, isAmong('orders.number', [number]));
    if (found) return { id: found.id, archive: found.archive };
    throw new PlannerError('not_found', `Order ${number} is in no archive.`, {
      hint: `"planner search ${number}" looks among the live orders too.`,
    });
  },

  providers: async ({ archive }, context) => providersOf((await archiveById(context, archive)).id, context),
  soldTos: soldTosOf,
  shipTos: shipTosOf,
  currentShipTos,
  async crops({ code }, context) {
    if (code) return (await import('../crops/handlers.ts')).handlers.ofCountry({ code }, context);
    return context.db.selectFrom('crops').select(['id', 'name']).orderBy('nameKey').execute();
  },

  async page(request, context) {
    refuseUnfiltered(request);
    return pageOfArchived(request, context);
  },
  order: readArchived,
  history: async (input, context) => readHistory(context.db, (await archivedRow(input, context)).id),
  async files(input, context) {
    const { id, archiveId } = await archivedRow(input, context);
    return (await filesOfOrder(context.db, id)).map((file) => archivedFile(archiveId, file));
  },

  checklist: async (input, context) => (await import('./downloads.ts')).downloadChecklist(input, context),
  ddt: async (input, context) => (await import('./downloads.ts')).printDdt(input, context),
  zip: async (input, context) => (await import('./downloads.ts')).downloadZip(input, context),
  attachment: async (input, context) => (await import('./downloads.ts')).downloadFile(input, context),
  contacts: async (input, context) => (await import('./contacts.ts')).exportContacts(input, context),
};
