import * as z from 'zod';
import { isObject } from '../domain/fields.ts';
import { formulations } from '../domain/materials/formulations.ts';
import { without } from '../domain/objects.ts';
import { isFilled, orderFields, referenceKeys } from '../domain/orders/input.ts';
import { savedOrder } from './order.ts';
import { type Body, idsAsReferences } from './records.ts';
import { parsedIfJson, type Shape, shapeOf } from './schemas.ts';
import { type BinProduct, binLines } from './spec-bins.ts';

const defined = (body: Body): Body =>
  Object.fromEntries(Object.entries(body).filter(([, value]) => value !== undefined));
const eachObject = (list: unknown, change: (item: Body) => unknown): unknown =>
  Array.isArray(list) ? list.map((item) => (isObject(item) ? change(item) : item)) : list;

/** Keys of the spec's payload that the service works out itself, or that `fromSpec` has read. */
const passedOver = [
  ...['contact', 'applicationForm', 'binsSizes', 'harvistaVarietyJson', 'attachments', 'nbPictures', 'formData'],
  ...['materialsRecommended', 'materialsUsed', 'ecoFogRegion', 'ecoFogMaterialType', 'ecoFogRate'],
  ...['MaterialType', 'Region', 'AverageBushelWeight', 'BushelPerBin', 'NumberBinsRoom'].map((key) => `actimist${key}`),
];

function materialLine(line: Body): Body {
  if ('material' in line) return line;
  const batchNumber = line.materialBatchNumber ?? line.batchNumber;
  return defined({
    material: { id: line.materialId ?? line.id },
    quantity: line.quantityNeeded ?? line.quantity,
    batchNumber,
  });
}

/** A group as it was sent, else from the spec's flat keys, which its client sends empty for every other product. */
function binGroup(sent: unknown, flat: Body, product: BinProduct): unknown {
  const group = sent === undefined && Object.values(flat).some(isFilled) ? flat : sent;
  return isObject(group)
    ? defined({ ...without(group, ['id']), binsSizes: binLines(product, group.binsSizes) })
    : group;
}

function binGroups(body: Body): Body {
  const { binsSizes, ecoFogMaterialType, ecoFogRate, actimistNumberBinsRoom: numberBinsRoom } = body;
  const isEcoFog = body.type === 'ECOFOG' || Boolean(ecoFogMaterialType);
  const onlyBin = { averageBushelWeight: body.actimistAverageBushelWeight, bushelsPerBin: body.actimistBushelPerBin };
  const actimist = {
    type: body.actimistMaterialType,
    region: body.actimistRegion,
    binsSizes: numberBinsRoom && !isFilled(binsSizes) ? [defined({ ...onlyBin, numberBinsRoom })] : binsSizes,
  };
  return {
    actimist: binGroup(body.actimist, isEcoFog ? {} : actimist, 'actimist'),
    ecoFog: binGroup(body.ecoFog, isEcoFog ? { type: ecoFogMaterialType, ecoFogRate, binsSizes } : {}, 'ecoFog'),
  };
}

/** The spec's client sends a unit even without a capacity. */
function capacityOf({ roomCapacity, roomCapacityUnit }: Body): Body {
  if (roomCapacity === undefined) return {};
  return roomCapacity ? { roomCapacity, roomCapacityUnit } : { roomCapacity: null, roomCapacityUnit: null };
}

function rateOf({ id, name, level }: Body): unknown {
  return name === 'ECOFOG' || id === formulations.ECOFOG ? undefined : level;
}

/** The spec writes a day as a whole timestamp. */
function daysOf(body: Body): Body {
  const keys = ['ddtDate', 'suggestedStartHarvestingDate', 'suggestedStartRoomFillingDate'];
  const dayOf = (sent: unknown): unknown => (typeof sent === 'string' ? sent.replace(/[T ]\d\d:\d\d.*$/, '') : sent);
  return Object.fromEntries(keys.map((key) => [key, dayOf(body[key])]));
}

/** The spec's order payload, or an order as it was answered, in the keys of the order input. */
function fromSpec(sent: Body): Body {
  // An answered order names its people twice. The spec's client changes the id.
  const echoes = referenceKeys.filter(
    (key) => sent[`${key}Id`] !== undefined && (sent[key] === null || isObject(sent[key])),
  );
  const body = idsAsReferences(
    without(sent, echoes),
    Object.fromEntries(referenceKeys.map((key) => [`${key}Id`, key])),
  );
  const { contact, applicationForm, formulation, suggestedVariety, harvistaMaintenance: motives } = body;
  const renamed = {
    applicationDate: body.applicationScheduledDate,
    validationDate: body.validationScheduledDate,
    sequence: body.sequenceNumber,
    harvistaVarieties: eachObject(parsedIfJson(body.harvistaVarietyJson), (variety) => variety.sapName ?? variety.name),
    rate: isObject(formulation) ? rateOf(formulation) : undefined,
    ...(isObject(applicationForm) && capacityOf(applicationForm)),
    ...(isObject(contact) && {
      contactFirstname: contact.firstname,
      contactLastname: contact.lastname,
      contactPhone: contact.phone,
      contactNumber: contact.number,
      customerPO: contact.customerPO,
    }),
  };
  const reshaped = {
    ...binGroups(body),
    ...daysOf(body),
    formulation: isObject(formulation) ? (formulation.name ?? formulation.id ?? null) : undefined,
    materials: eachObject(body.materials === undefined ? body.materialOrdersEdited : body.materials, materialLine),
    materialsUsed: isFilled(body.materialsUsed) ? eachObject(body.materialsUsed, materialLine) : null,
    suggestedVariety: isObject(suggestedVariety) ? (suggestedVariety.sapName ?? null) : undefined,
    harvistaMaintenance: Array.isArray(motives)
      ? motives.flatMap((item) => (isObject(item) ? (item.selected ? [item.id] : []) : [item]))
      : undefined,
  };
  return { ...defined(renamed), ...body, ...defined(reshaped) };
}

/** A body that holds an order input and the keys of `more`. It takes the spec's payload too. */
export function orderPayload<More extends z.ZodRawShape>(
  more: More,
): z.ZodType<
  z.output<z.ZodObject<Shape<typeof orderFields> & More>>,
  z.input<z.ZodObject<Shape<typeof orderFields> & More>>
> {
  const shape = { ...shapeOf(orderFields), ...more };
  const isTaken = ([key]: [string, unknown]): boolean =>
    Object.hasOwn(shape, key) || !(Object.hasOwn(savedOrder.shape, key) || passedOver.includes(key));
  const read = (body: unknown): unknown =>
    isObject(body) ? Object.fromEntries(Object.entries(fromSpec(body)).filter(isTaken)) : body;
  return z.preprocess(read, z.strictObject(shape)) as never;
}
