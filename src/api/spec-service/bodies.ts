import type * as z from 'zod';
import { roleField } from '../../domain/access/roles.ts';
import { isoInUtc } from '../../domain/days.ts';
import { PlannerError } from '../../domain/errors.ts';
import { isObject, Problem } from '../../domain/fields.ts';
import { sapNumber } from '../../domain/master-data/customers.ts';
import { regionField } from '../../domain/master-data/regions.ts';
import { statusName } from '../../domain/orders/status.ts';
import { type Order, order } from '../order.ts';
import type { Body } from '../records.ts';
import { type Account, account } from '../routes/auth.ts';

// The specification's bodies, in the shapes of ours. What a service does not say is null, and is never made up.

export function notAsSpecified(what: string): PlannerError {
  return new PlannerError('unreachable', `The service's ${what} is not as the specification describes it.`, {
    hint: "Check that the URL is the service's.",
  });
}

/** The keys of a schema, all of them and no others. */
export function shaped<Output>(schema: z.ZodType<Output>, value: unknown): Output {
  const { shape, innerType, element } = schema.def as { shape?: z.ZodRawShape } & Partial<
    Record<'innerType' | 'element', z.ZodType>
  >;
  const fitted = (): unknown => {
    if (innerType) return value === undefined || value === null ? null : shaped(innerType, value);
    if (element) return Array.isArray(value) ? value.map((each) => shaped(element, each)) : [];
    if (!shape) return value ?? null;
    return Object.fromEntries(
      Object.entries(shape).map(([key, inner]) => [key, shaped(inner as z.ZodType, keysOf(value)[key])]),
    );
  };
  return fitted() as Output;
}

const keysOf = (value: unknown): Body => (isObject(value) ? value : {});
const unlessWrong = (read: unknown): unknown => (read instanceof Problem ? null : read);

export function accountOf(sent: unknown): Account {
  const body = keysOf(sent);
  const role = roleField.read(body.role);
  if (role instanceof Problem || typeof body.username !== 'string') throw notAsSpecified('account');
  // The widest reading of who reopens. The service has the last word.
  const settings = { 'reopen.cancelled': 'admin', 'reopen.completed': 'admin' };
  return shaped(account, { ...body, role, region: unlessWrong(regionField.read(body.region)), settings });
}

function instantOf(sent: unknown): unknown {
  return typeof sent === 'number' ? isoInUtc(new Date(sent).toISOString()) : sent || null;
}

function partyOf(sent: unknown, name: unknown): Body {
  const { number, ...party } = keysOf(sent);
  return { name, ...party, number: number ? sapNumber(String(number)) : null };
}

function linesOf(sent: unknown): Body[] {
  const lines = Array.isArray(sent) ? sent.map(keysOf) : [];
  return lines.map((line) => ({ ceiledQuantity: line.quantityNeeded, ...line }));
}

/** From the order entity or from a row of the list, which name the same things in different ways. */
export function orderOf(sent: unknown): Order {
  const body = { ...keysOf(keysOf(sent).roomAndTreatment), ...keysOf(sent) };
  const [id, number, status] = [body.id, body.number, body.status].map((each) => Number(each ?? Number.NaN));
  if (![id, number, status].every(Number.isInteger)) throw notAsSpecified('order');

  const [provider, contact, appointment] = [keysOf(body.provider), keysOf(body.contact), keysOf(body.appointment)];
  const [soldTo, shipTo] = [partyOf(body.soldTo, body.soldToName), partyOf(body.shipTo, body.shipToName)];
  const room = body.room ?? (body.roomName ? { name: body.roomName, volume: body.roomVolume } : null);
  const crop = body.crop ?? (body.cropName ? { name: body.cropName } : null);
  const person = (userId: unknown, name: unknown): unknown => (userId || name ? { id: userId, name } : null);
  const [recommended, edited] = [linesOf(body.materialOrdersRecommended), linesOf(body.materialOrdersEdited)];
  return shaped(order, {
    contactFirstname: contact.firstname,
    contactLastname: contact.lastname,
    contactPhone: contact.phone,
    contactNumber: contact.number,
    customerPO: contact.customerPO,
    applicator: person(body.applicatorId, appointment.applicationBy),
    validator: person(body.validatorId, appointment.validationBy),
    ...body,
    ...{ id, number, status, soldTo, shipTo, room, crop },
    statusName: statusName(Number(status)),
    provider: { name: provider.value, ...provider },
    soldToName: soldTo.name,
    shipToName: shipTo.name,
    cropName: keysOf(crop).name,
    roomName: keysOf(room).name,
    roomVolume: keysOf(room).volume,
    applicationScheduledDate: instantOf(body.applicationScheduledDate),
    validationScheduledDate: instantOf(body.validationScheduledDate),
    materialOrdersRecommended: recommended,
    materialOrdersEdited: edited,
    materialOrdersUsed: linesOf(body.materialOrdersUsed),
    materialOrdersPlanned: edited.length > 0 ? edited : recommended,
  });
}
