import type { SelectQueryBuilder } from 'kysely';
import type { Order } from '../../api/routes/orders.ts';
import { type Scope, wholeCompany } from '../../domain/access/scope.ts';
import { fullName } from '../../domain/access/users.ts';
import { isoWithOffset } from '../../domain/days.ts';
import { PlannerError } from '../../domain/errors.ts';
import type { Calculation } from '../../domain/materials/calculation.ts';
import { formulations } from '../../domain/materials/formulations.ts';
import { detailKeys, type OrderDetails } from '../../domain/orders/input.ts';
import { statusName } from '../../domain/orders/status.ts';
import { addressOf } from '../address.ts';
import { isAmong } from '../db/conditions.ts';
import type { Reader } from '../db/database.ts';
import { customersIn, ordersIn, providersIn, roomsIn } from '../db/scoped.ts';
import type { Row } from '../db/tables.ts';
import { fromHundredths, fromJson } from '../db/values.ts';

export async function orderRow(db: Reader, scope: Scope, id: number): Promise<Row<'orders'>> {
  const row = await ordersIn(db, scope).selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) throw new PlannerError('not_found', `There is no order with the id ${id}.`);
  return row;
}

export async function readOrder(db: Reader, scope: Scope, id: number): Promise<Order> {
  return (await presentOrders(db, [await orderRow(db, scope, id)]))[0] as Order;
}

/** Orders with what they refer to. Whoever reaches an order may read the names on it, so these need no scope. */
export async function presentOrders(db: Reader, rows: Row<'orders'>[]): Promise<Order[]> {
  async function referred<DB, TB extends keyof DB, Found extends { id: number }>(
    query: SelectQueryBuilder<DB, TB, Found>,
    table: string,
    idsIn: (row: Row<'orders'>) => (number | null)[],
  ): Promise<(id: number) => Found> {
    const ids = new Set(rows.flatMap(idsIn).filter((id) => id !== null));
    const found = (await query.where(isAmong(`${table}.id`, [...ids])).execute()) as Found[];
    const byId = new Map(found.map((record) => [record.id, record]));
    return (id) => byId.get(id) as Found;
  }
  const provider = await referred(providersIn(db, wholeCompany).select(['id', 'name', 'plant']), 'providers', (row) => [
    row.providerId,
  ]);
  const customer = await referred(customersIn(db, wholeCompany).selectAll(), 'customers', (row) => [
    row.soldToId,
    row.shipToId,
  ]);
  const room = await referred(roomsIn(db, wholeCompany).select(['rooms.id', 'rooms.name']), 'rooms', (row) => [
    row.roomId,
  ]);
  const crop = await referred(db.selectFrom('crops').selectAll(), 'crops', (row) => [row.cropId]);
  const user = await referred(
    db.selectFrom('users').select(['id', 'username', 'firstname', 'lastname']),
    'users',
    (row) => [row.applicatorId, row.validatorId],
  );

  const party = (id: number): Order['soldTo'] => {
    const { name, number, type, phone } = customer(id);
    return { id, name, number, type, phone, address: addressOf(customer(id)) };
  };
  const person = (id: number | null): Order['applicator'] =>
    id === null ? null : { id, name: fullName(user(id)), username: user(id).username };

  return rows.map((row) => {
    const { roomId, roomVolume, roomUnit, formulation, level } = row;
    const orderRoom =
      roomId && roomVolume && roomUnit ? { ...room(roomId), volume: fromHundredths(roomVolume), unit: roomUnit } : null;
    const orderCrop = row.cropId ? { ...crop(row.cropId) } : null;
    return {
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
      provider: { ...provider(row.providerId) },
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
      sequenceNumber: row.sequence,
      parentOrderNumber: row.parentOrderNumber,
      ...everyDetail(fromJson(row.details)),
      ...dose(row.calculation ? fromJson(row.calculation) : null),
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

function everyDetail(details: OrderDetails): Required<OrderDetails> {
  return Object.fromEntries(detailKeys.map((key) => [key, details[key] ?? null])) as Required<OrderDetails>;
}

function dose(calculation: Calculation | null): Pick<Order, 'materialOrdersRecommended' | 'calculation'> {
  if (!calculation) return { materialOrdersRecommended: [], calculation: null };
  return {
    materialOrdersRecommended: calculation.materials.map((line) => ({
      ...line,
      contentSize: Number(line.contentSize),
      quantityNeeded: Number(line.quantityNeeded),
      ceiledQuantity: Number(line.ceiledQuantity),
    })),
    calculation: {
      basis: calculation.basis,
      steps: calculation.steps.map((step) => ({ ...step, value: Number(step.value) })),
    },
  };
}
