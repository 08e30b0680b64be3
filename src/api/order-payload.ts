import * as z from 'zod';
import { isObject } from '../domain/fields.ts';
import { orderFields } from '../domain/orders/input.ts';
import { savedOrder } from './order.ts';
import { idsAsReferences } from './records.ts';
import { type Shape, shapeOf } from './schemas.ts';

type Body = Record<string, unknown>;

const defined = (body: Body): Body =>
  Object.fromEntries(Object.entries(body).filter(([, value]) => value !== undefined));
const eachObject = (list: unknown, change: (item: Body) => unknown): unknown =>
  Array.isArray(list) ? list.map((item) => (isObject(item) ? change(item) : item)) : list;
const groupOf = (body: Body): Body | undefined => (Object.keys(defined(body)).length > 0 ? defined(body) : undefined);

/** Keys of the spec's payload that the service works out itself, or that `fromSpec` has read. */
const passedOver = [
  ...['contact', 'applicationForm', 'binsSizes', 'harvistaVarietyJson', 'attachments', 'formData'],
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

function binLine({
  id: _id,
  orderAppId: _order,
  avalibleCrops: _crops,
  averageBushelWeightLabel,
  ...line
}: Body): Body {
  return defined({ label: averageBushelWeightLabel, ...line });
}

function treatmentFromSpec(body: Body): Body {
  const { formulation, actimistNumberBinsRoom: numberBinsRoom } = body;
  const bins = eachObject(body.binsSizes, binLine);
  const isEcoFog = body.type === 'ECOFOG' || Boolean(body.ecoFogMaterialType);
  const onlyBin = { averageBushelWeight: body.actimistAverageBushelWeight, bushelsPerBin: body.actimistBushelPerBin };
  return defined({
    ...(isObject(body.applicationForm) && body.applicationForm),
    ...(isObject(formulation) && {
      formulation: formulation.name ?? formulation.id,
      rate: formulation.name === 'ECOFOG' ? undefined : formulation.level,
    }),
    materials: eachObject(body.materials ?? body.materialOrdersEdited, materialLine),
    [isEcoFog ? 'ecoFog' : 'actimist']: groupOf(
      isEcoFog
        ? { type: body.ecoFogMaterialType, ecoFogRate: body.ecoFogRate, binsSizes: bins }
        : {
            type: body.actimistMaterialType,
            region: body.actimistRegion,
            binsSizes: bins ?? (numberBinsRoom ? [defined({ ...onlyBin, numberBinsRoom })] : undefined),
          },
    ),
  });
}

/** The spec's order payload, or an order as it was answered, in the keys of the order input. */
function fromSpec(sent: Body): Body {
  const idKeys = ['provider', 'soldTo', 'shipTo', 'room', 'crop', 'applicator', 'validator', 'accountManager'];
  // An answered order names its people twice. The spec's client changes the id.
  const echoes = idKeys.filter((key) => sent[`${key}Id`] !== undefined && (sent[key] === null || isObject(sent[key])));
  const rest = Object.fromEntries(Object.entries(sent).filter(([key]) => !echoes.includes(key)));
  const body = idsAsReferences(rest, Object.fromEntries(idKeys.map((key) => [`${key}Id`, key])));
  const { contact, suggestedVariety, harvistaMaintenance: motives } = body;
  const renamed = {
    applicationDate: body.applicationScheduledDate,
    validationDate: body.validationScheduledDate,
    sequence: body.sequenceNumber,
    harvistaVarieties: body.harvistaVarietyJson,
    ...(isObject(contact) && {
      contactFirstname: contact.firstname,
      contactLastname: contact.lastname,
      contactPhone: contact.phone,
      contactNumber: contact.number,
      customerPO: contact.customerPO,
    }),
  };
  const { formulation, materials, ...treatment } = treatmentFromSpec(body);
  const reshaped = {
    formulation,
    materials,
    suggestedVariety: isObject(suggestedVariety) ? suggestedVariety.sapName : undefined,
    harvistaMaintenance: Array.isArray(motives)
      ? motives.flatMap((item) => (isObject(item) ? (item.selected ? [item.id] : []) : [item]))
      : undefined,
  };
  return { ...defined(renamed), ...treatment, ...body, ...defined(reshaped) };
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
