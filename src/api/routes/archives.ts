import * as z from 'zod';
import { countryField } from '../../domain/master-data/countries.ts';
import { regionFilter } from '../../domain/master-data/regions.ts';
import {
  archive,
  archivedOrder,
  archiveEvent,
  archiveFields,
  archiveFilters,
  candidate,
  createdArchive,
  party,
  provider,
  restoredArchive,
} from '../archive.ts';
import { historyEntry } from '../history.ts';
import { orderFile } from '../order.ts';
import { pageInput, pageOf } from '../paging.ts';
import { route } from '../route.ts';
import { named, nothing, readInput, shapeOf, whole } from '../schemas.ts';
import { sheetOptions } from '../sheet-options.ts';
import { orderSorts } from './orders.ts';

const inQuery = z.union([z.boolean(), z.stringbool()]).optional();
const sheetOptionsInQuery = { ...sheetOptions, allowEmpty: inQuery, trial: inQuery };

const reading = { method: 'GET', policy: 'menu.archive.list', effect: 'read' } as const;
const downloading = { ...reading, output: 'file' } as const;
const ofOrder = z.strictObject({ archiveId: whole, orderId: whole });
const orderPath = '/v1/planner/archive/{archiveId}/order/{orderId}';

export const routes = {
  list: route({
    ...reading,
    path: '/ws/archive',
    summary: 'list archives',
    input: readInput({ region: regionFilter }),
    output: z.array(archive),
  }),
  find: route({
    ...reading,
    path: '/v1/planner/archive/find',
    summary: 'find an archive by its name',
    input: readInput({ name: archiveFields.archiveName }),
    output: named,
  }),
  locate: route({
    ...reading,
    path: '/v1/planner/archive/byNumber/{number}',
    summary: 'ask which archive holds an order',
    // Whoever reached the order while it was live may learn where it went.
    policy: 'signedIn',
    input: z.strictObject({ number: whole }),
    output: z.object({ id: z.number(), archive: named }),
  }),
  events: route({
    ...reading,
    path: '/v1/planner/archive/history',
    summary: 'read who created and restored archives',
    policy: 'admin',
    input: nothing,
    output: z.array(archiveEvent),
  }),
  candidates: route({
    ...reading,
    path: '/ws/archive/archivable/providers',
    summary: 'list the providers that have orders to archive',
    policy: 'admin',
    input: readInput({ regionCode: regionFilter }),
    output: z.array(candidate),
  }),
  create: route({
    method: 'POST',
    path: '/v1/planner/archive/byProviderIds',
    summary: 'create an archive',
    policy: 'admin',
    effect: 'write',
    takesQuery: true,
    input: z.strictObject(shapeOf(archiveFields)),
    output: createdArchive,
  }),
  restore: route({
    method: 'POST',
    path: '/v1/planner/archive/{archiveId}/restore',
    summary: 'restore an archive',
    policy: 'admin',
    effect: 'write',
    /** Without `numbers`, all of its orders. */
    input: readInput({ numbers: archiveFilters.numbers }, { archiveId: whole }),
    output: restoredArchive,
  }),

  providers: route({
    ...reading,
    path: '/ws/archive/providers',
    summary: "list an archive's providers",
    input: z.strictObject({ archive: whole }),
    output: z.array(provider),
  }),
  soldTos: route({
    ...reading,
    path: '/ws/archive/{archiveId}/soldToByProviders',
    aliases: ['/ws/archive/{archiveId}/soldToByProviders/{ids}'],
    summary: "list an archive's sold-tos",
    input: readInput({ ids: archiveFields.providerIds }, { archiveId: whole }),
    output: z.array(party),
  }),
  shipTos: route({
    ...reading,
    path: '/ws/archive/{archiveId}/shipToBySoldTo/{soldToId}',
    summary: "list a sold-to's ship-tos in an archive",
    input: z.strictObject({ archiveId: whole, soldToId: whole }),
    output: z.array(party),
  }),
  currentShipTos: route({
    ...reading,
    path: '/ws/customers/shipToBySoldTo',
    aliases: ['/ws/customers/shipToBySoldTo/{soldToId}'],
    summary: "list a sold-to's ship-tos",
    policy: 'planner',
    input: z.strictObject({ soldToId: whole.optional() }),
    output: z.array(party),
  }),
  crops: route({
    ...reading,
    path: '/v1/planner/byCountry',
    aliases: ['/v1/planner/byCountry/{code}', '/ws/crops/byCountry/{code}'],
    summary: "list a country's crops, for the archive's filter",
    policy: 'planner',
    input: readInput({ code: countryField({ label: 'Country' }) }),
    output: z.array(named),
  }),

  page: route({
    ...reading,
    method: 'POST',
    path: '/v1/planner/archive/search/page',
    summary: 'search archived orders',
    paged: true,
    input: pageInput(archiveFilters, orderSorts),
    output: pageOf(archivedOrder),
  }),
  order: route({
    ...reading,
    path: orderPath,
    summary: 'read an archived order',
    input: ofOrder,
    output: archivedOrder,
  }),
  history: route({
    ...reading,
    path: `${orderPath}/history`,
    summary: "read an archived order's history",
    input: ofOrder,
    output: z.array(historyEntry),
  }),
  files: route({
    ...reading,
    path: `${orderPath}/attachments`,
    summary: "list an archived order's files, its checklists included",
    input: ofOrder,
    output: z.array(orderFile),
  }),

  checklist: route({
    ...downloading,
    path: '/ws/archive/{archiveId}/export/checklist/completed',
    summary: "download an archived order's completed checklist",
    input: ofOrder,
  }),
  ddt: route({
    ...downloading,
    path: '/ws/archive/{archiveId}/export/itddt',
    summary: "print an archived order's DDT",
    input: ofOrder.extend({ trial: inQuery }),
  }),
  zip: route({
    ...downloading,
    path: '/v1/planner/archive/{archiveId}/export/zip/{orderId}',
    summary: "download an archived order's attachments",
    input: ofOrder.extend({ trial: inQuery }),
  }),
  attachment: route({
    ...downloading,
    path: '/ws/archive/{archiveId}/attachments',
    summary: 'download a file of an archived order',
    input: z.strictObject({ archiveId: whole, archAttachmentId: whole }),
  }),
  contacts: route({
    ...downloading,
    path: '/ws/archive/{archiveId}/contacts/export',
    summary: "export an archive's contacts",
    input: z.strictObject({ archiveId: whole, ...sheetOptionsInQuery }),
  }),
};
