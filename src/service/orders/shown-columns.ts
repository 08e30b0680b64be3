import type { Row } from '../db/tables.ts';

/** What an order is presented from, beside its calculation. The rest of its row serves to find it. */
export const shownColumns = [
  ...(['id', 'version', 'number', 'type', 'status', 'season', 'region', 'timezone', 'language'] as const),
  ...(['providerId', 'soldToId', 'shipToId', 'cropId', 'applicatorId', 'validatorId', 'accountManagerId'] as const),
  ...(['roomId', 'roomVolume', 'roomUnit', 'roomCapacity', 'roomCapacityUnit', 'formulation', 'level'] as const),
  ...(['applicationAt', 'applicationOffset', 'validationAt', 'validationOffset'] as const),
  ...(['completedAt', 'completedOffset', 'sequence', 'parentOrderNumber', 'specialProcess'] as const),
  ...(['externalOrigin', 'externalId', 'details', 'treatment', 'edited', 'used'] as const),
  ...(['dropOffVarieties', 'emailSent'] as const),
] as const;

export type ShownRow = Pick<Row<'orders'>, (typeof shownColumns)[number] | 'calculation'>;
