import { materialLineJson, workingJson } from '../../api/doses.ts';
import { enteredFields, type Order, order } from '../../api/order.ts';
import { blankValues, givenValues } from '../../api/values.ts';
import type { Scope } from '../../domain/access/scope.ts';
import { fullName } from '../../domain/access/users.ts';
import { isoWithOffset } from '../../domain/days.ts';
import { isWithStrella } from '../../domain/jobs/sync.ts';
import { type MaterialLine, weakest } from '../../domain/materials/calculation.ts';
import { formulations } from '../../domain/materials/formulations.ts';
import { objectLike } from '../../domain/objects.ts';
import { detailFields } from '../../domain/orders/details.ts';
import { plannedMaterials } from '../../domain/orders/planned.ts';
import { statusName } from '../../domain/orders/status.ts';
import { selfApplicationTypes } from '../../domain/orders/types.ts';
import { addressOf } from '../address.ts';
import type { Reader } from '../db/database.ts';
import { preparedWithin } from '../db/prepared.ts';
import { ordersIn } from '../db/scoped.ts';
import type { Row } from '../db/tables.ts';
import { fromHundredths, fromJson } from '../db/values.ts';
import { syncFields, syncsOf } from '../sync/state.ts';
import { filesOf } from './file-store.ts';
import { currentReferents, type Referents } from './referents.ts';
import type { ShownRow } from './shown-columns.ts';
import { unpackCalculation } from './stored-calculation.ts';

/** An order has over a hundred keys. Copying an object that has them all is many times quicker than adding each. */
const blankOrder = objectLike({
  ...Object.fromEntries(Object.keys(order.shape).map((key) => [key, null])),
  ...blankValues(detailFields),
  ...blankValues(enteredFields),
});
const givenDetails = givenValues(detailFields);
const givenTreatment = givenValues(enteredFields);

const rowOf = preparedWithin<{ id: number }>()((db, scope, { value }) =>
  ordersIn(db, scope).selectAll().where('id', '=', value('id')),
);

export async function refuseMissing(db: Reader, scope: Scope, id: number): Promise<never> {
  throw await (await import('../archives/read.ts')).missingOrder({ db, scope }, id);
}

export async function orderRow(db: Reader, scope: Scope, id: number): Promise<Row<'orders'>> {
  return (await rowOf(db, scope, { id }))[0] ?? refuseMissing(db, scope, id);
}

export async function readOrder(db: Reader, scope: Scope, id: number): Promise<Order> {
  return presentOrder(db, await orderRow(db, scope, id));
}

export async function presentOrder(db: Reader, row: ShownRow, given?: Referents): Promise<Order> {
  return (await presentOrders(db, [row], given))[0] as Order;
}

/** Orders with what they refer to: the records as they are now, unless others are given. */
export async function presentOrders(db: Reader, rows: ShownRow[], given?: Referents): Promise<Order[]> {
  if (rows.length === 0) return [];
  const referents = given ?? (await currentReferents(db, rows));
  const { providers: provider, customers: customer, rooms: room, crops: crop } = referents;
  const { users: user, accountManagers: manager } = referents;
  const ids = rows.map(({ id }) => id);
  const files = await filesOf(db, ids);
  const syncs = await syncsOf(db, ids);

  const party = (id: number): Order['soldTo'] => {
    const { name, number, type, phone } = customer(id);
    return { id, name, number, type, phone, address: addressOf(customer(id)) };
  };
  const person = (id: number | null): Order['applicator'] =>
    id === null ? null : { id, name: fullName(user(id)), username: user(id).username };

  return rows.map((row) => {
    const { roomId, roomVolume, roomUnit, roomCapacity, roomCapacityUnit: capacityUnit, formulation, level } = row;
    const capacity = roomCapacity && fromHundredths(roomCapacity);
    const orderRoom =
      roomId && roomVolume && roomUnit
        ? {
            id: roomId,
            name: room(roomId).name,
            volume: fromHundredths(roomVolume),
            unit: roomUnit,
            capacity,
            capacityUnit,
          }
        : null;
    const details = givenDetails(fromJson(row.details));
    const withStrella = isWithStrella({ type: row.type, isStrella: details.isStrella ?? false });
    const orderCrop = row.cropId ? { ...crop(row.cropId) } : null;
    const attachments = files(row.id).filter(({ kind }) => kind === 'attachment');
    const hasChecklist = files(row.id).some(({ kind }) => kind === 'checklist');
    return {
      ...blankOrder,
      id: row.id,
      number: row.number,
      version: row.version,
      type: row.type,
      status: row.status,
      statusName: statusName(row.status),
      season: row.season,
      region: row.region,
      timezone: row.timezone,
      language: row.language,
      provider: { id: row.providerId, name: provider(row.providerId).name, plant: provider(row.providerId).plant },
      soldTo: party(row.soldToId),
      shipTo: party(row.shipToId),
      room: orderRoom,
      crop: orderCrop,
      formulation: formulation && { id: formulations[formulation], name: formulation, level },
      applicationScheduledDate: iso(row.applicationAt, row.applicationOffset),
      validationScheduledDate: iso(row.validationAt, row.validationOffset),
      completedDate: iso(row.completedAt, row.completedOffset),
      applicator: person(row.applicatorId),
      validator: person(row.validatorId),
      accountManager: row.accountManagerId ? { ...manager(row.accountManagerId) } : null,
      sequenceNumber: row.sequence,
      parentOrderNumber: row.parentOrderNumber,
      specialProcess: row.specialProcess,
      selfApplication: selfApplicationTypes.includes(row.type),
      isHarvistaMaintenance: row.type === 'HARVISTA_MAINTENANCE_SERVICE',
      externalOrigin: row.externalOrigin,
      externalId: row.externalId,
      ...details,
      ...givenTreatment(fromJson(row.treatment)),
      ...materialsOf(row),
      dropOffVarieties: row.dropOffVarieties ? fromJson(row.dropOffVarieties) : [],
      attachments,
      nbPictures: attachments.length,
      checklistFilepath: hasChecklist ? `/export/checklist/completed?id=${row.id}` : null,
      emailSent: row.emailSent === 1,
      ...syncFields(syncs(row.id, 'strella'), syncs(row.id, 'orders'), withStrella),
      soldToName: customer(row.soldToId).name,
      shipToName: customer(row.shipToId).name,
      cropName: orderCrop?.name ?? null,
      roomName: orderRoom?.name ?? null,
      roomVolume: orderRoom?.volume ?? null,
      applicatorId: row.applicatorId,
      validatorId: row.validatorId,
    };
  });
}

function iso(at: string | null, offset: number | null): string | null {
  return at && isoWithOffset({ at, offset: offset ?? 0 });
}

type Materials = Pick<Order, Extract<keyof Order, `materialOrders${string}`> | 'doseBasis' | 'calculation'>;

function materialsOf(row: ShownRow): Materials {
  const calculation = unpackCalculation(row.calculation);
  const edited = row.edited ? fromJson<MaterialLine[]>(row.edited) : null;
  const planned = plannedMaterials({ calculation, edited });
  return {
    materialOrdersRecommended: calculation?.materials.map(materialLineJson) ?? [],
    materialOrdersEdited: edited?.map(materialLineJson) ?? [],
    materialOrdersUsed: row.used ? fromJson<MaterialLine[]>(row.used).map(materialLineJson) : [],
    materialOrdersPlanned: planned.map(materialLineJson),
    doseBasis: planned.length > 0 ? weakest(planned.map(({ basis }) => basis)) : null,
    calculation: calculation && workingJson(calculation),
  };
}
