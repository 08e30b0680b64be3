import { wholeCompany } from '../../domain/access/scope.ts';
import type { Moment } from '../../domain/days.ts';
import type { OrderDraft } from '../../domain/orders/order.ts';
import type { Reader } from '../db/database.ts';
import type { Row } from '../db/tables.ts';
import { fromHundredths, fromJson } from '../db/values.ts';
import { resolveRecords } from './records.ts';
import { unpackCalculation } from './stored-calculation.ts';

const byId = (id: number | null): { id: number } | null => (id === null ? null : { id });
const momentOf = (at: string | null, offset: number | null): Moment | null => (at ? { at, offset: offset ?? 0 } : null);

/** A stored order as its rules see it, with the records that it refers to as they are now. */
export async function loadOrder(db: Reader, row: Row<'orders'>): Promise<OrderDraft> {
  const { type, language, timezone, formulation, level, sequence, parentOrderNumber, specialProcess } = row;
  const { externalOrigin, externalId, roomVolume, roomUnit, roomCapacity, roomCapacityUnit } = row;
  const { records } = await resolveRecords(db, wholeCompany, {
    provider: byId(row.providerId),
    soldTo: byId(row.soldToId),
    shipTo: byId(row.shipToId),
    room: byId(row.roomId),
    crop: byId(row.cropId),
    applicator: byId(row.applicatorId),
    validator: byId(row.validatorId),
    accountManager: byId(row.accountManagerId),
  });
  return {
    ...records,
    ...{ type, language, timezone, formulation, level, sequence, parentOrderNumber, specialProcess },
    ...{ externalOrigin, externalId },
    application: momentOf(row.applicationAt, row.applicationOffset),
    validation: momentOf(row.validationAt, row.validationOffset),
    details: fromJson(row.details),
    treatment: fromJson(row.treatment),
    calculation: unpackCalculation(row.calculation),
    edited: row.edited ? fromJson(row.edited) : null,
    dosedRoom:
      roomVolume && roomUnit
        ? {
            volume: String(fromHundredths(roomVolume)),
            unit: roomUnit,
            capacity: roomCapacity === null ? null : String(fromHundredths(roomCapacity)),
            capacityUnit: roomCapacityUnit,
          }
        : null,
  };
}
