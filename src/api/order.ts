import * as z from 'zod';
import { syncStatuses } from '../domain/jobs/sync.ts';
import { customerTypes } from '../domain/master-data/customers.ts';
import { capacityUnits, volumeUnits } from '../domain/master-data/rooms.ts';
import { formulationNames, levels } from '../domain/materials/formulations.ts';
import { treatmentFields } from '../domain/materials/treatment-fields.ts';
import { detailFields } from '../domain/orders/details.ts';
import { fileKinds } from '../domain/orders/files.ts';
import { sequences, specialProcesses } from '../domain/orders/lists.ts';
import { orderTypes } from '../domain/orders/types.ts';
import { basis, materialLine, working } from './doses.ts';
import { historyEntry } from './history.ts';
import { address, named, optionalNumber, optionalText, region, whole } from './schemas.ts';
import { valueSchemas } from './values.ts';

const party = named.extend({
  number: optionalText,
  type: z.literal(Object.values(customerTypes)),
  phone: optionalText,
  address,
});
const person = named.extend({ username: z.string() }).nullable();

const { formulation: _formulation, rate: _rate, materials: _materials, ...asEntered } = treatmentFields;
/** The keys of the treatment that an order gives back as they were entered. */
export const enteredFields = asEntered;

export const orderFile = z.object({
  id: z.number(),
  kind: z.enum(fileKinds),
  /** As its sender called it. It is only ever shown. */
  name: z.string(),
  contentType: z.string(),
  size: z.number(),
  sha256: z.string(),
  at: z.string(),
  user: z.string(),
  /** The path that downloads it. */
  url: z.string(),
});
export type OrderFile = z.output<typeof orderFile>;

const dropOffVariety = named.extend({
  code: optionalText,
  quantity: z.number(),
  unit: z.literal('BINS'),
  batch: optionalText,
});

export const order = z.object({
  id: z.number(),
  number: z.number(),
  version: z.number(),
  type: z.enum(orderTypes),
  status: z.number(),
  statusName: z.string(),
  season: z.string(),
  region,
  timezone: z.string(),
  language: z.string(),
  provider: named.extend({ plant: z.string() }),
  soldTo: party,
  shipTo: party,
  /** With the size that the order was calculated for. */
  room: named
    .extend({
      volume: z.number(),
      unit: z.enum(volumeUnits),
      capacity: optionalNumber,
      capacityUnit: z.enum(capacityUnits).nullable(),
    })
    .nullable(),
  crop: named.nullable(),
  formulation: z
    .object({ id: z.number(), name: z.enum(formulationNames), level: z.enum(levels).nullable() })
    .nullable(),
  applicationScheduledDate: optionalText,
  validationScheduledDate: optionalText,
  completedDate: optionalText,
  applicator: person,
  validator: person,
  accountManager: named.extend({ number: z.string() }).nullable(),
  sequenceNumber: z.enum(sequences).nullable(),
  parentOrderNumber: optionalNumber,
  specialProcess: z.enum(specialProcesses).nullable(),
  selfApplication: z.boolean(),
  isHarvistaMaintenance: z.boolean(),
  externalOrigin: optionalText,
  externalId: optionalText,
  ...valueSchemas(detailFields),
  ...valueSchemas(enteredFields),
  materialOrdersRecommended: z.array(materialLine),
  materialOrdersEdited: z.array(materialLine),
  materialOrdersUsed: z.array(materialLine),
  /** What goes into the room: the recommended materials, or those entered in their place. */
  materialOrdersPlanned: z.array(materialLine),
  /** The weakest basis of the planned materials. */
  doseBasis: basis.nullable(),
  calculation: working.nullable(),
  dropOffVarieties: z.array(dropOffVariety),
  attachments: z.array(orderFile),
  /** The spec's name for the number of attachments. */
  nbPictures: z.number(),
  /** The path that downloads the uploaded checklist. */
  checklistFilepath: optionalText,
  emailSent: z.boolean(),
  strellaAPISyncStatus: z.enum(syncStatuses).nullable(),
  strellaAPISyncFailureMessage: optionalText,
  syncStatus: z.enum(syncStatuses),
  syncFailureMessage: optionalText,
  // The flat names of the spec's order row.
  soldToName: z.string(),
  shipToName: z.string(),
  cropName: optionalText,
  roomName: optionalText,
  roomVolume: optionalNumber,
  applicatorId: optionalNumber,
  validatorId: optionalNumber,
});
export type Order = z.output<typeof order>;

export const savedOrder = order.extend({ warnings: z.array(z.string()), changes: historyEntry.shape.changes });
export type SavedOrder = z.output<typeof savedOrder>;

/** Names a stored order for a change. */
export const guardedOrder = {
  id: whole,
  /** The version that was read. A newer one is a conflict. */
  version: whole.optional(),
};
