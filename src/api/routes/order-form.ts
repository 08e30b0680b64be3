import * as z from 'zod';
import { orderFields } from '../../domain/orders/input.ts';
import { orderTypes } from '../../domain/orders/types.ts';
import { materialLine, working } from '../doses.ts';
import { route } from '../route.ts';
import { named, optionalText, shapeOf, whole } from '../schemas.ts';

const shown = z.object({
  required: z.boolean(),
  /** Narrower than the field's own. */
  choices: z.array(z.string()).readonly().optional(),
});
const shownInGroup = shown.extend({ fields: z.partialRecord(z.string(), shown).optional() });

const shownField = shown.extend({
  key: z.string(),
  requiredToRelease: z.boolean(),
  /** Why it cannot be changed. */
  readOnly: optionalText,
  /** Which keys a group, or each of its rows, shows. */
  fields: z.partialRecord(z.string(), shownInGroup).optional(),
});
export type ShownFieldJson = z.output<typeof shownField>;

const fieldErrors = z.array(z.object({ field: z.string(), message: z.string() }));

export const orderForm = z.object({
  sections: z.array(z.object({ title: z.string(), fields: z.array(shownField) })),
  /** The records that the input names or implies. */
  provider: named.nullable(),
  soldTo: named.nullable(),
  shipTo: named.nullable(),
  room: named.nullable(),
  accountManager: named.nullable(),
  countryCode: optionalText,
  /** What the input comes to with its defaults, in the input's own keys. */
  values: z.record(z.string(), z.unknown()),
  /** The type that the ship-to's country forces on a new order. */
  forcedType: z.enum(orderTypes).nullable(),
  /** What keeps it from being saved. */
  errors: fieldErrors,
  /** What else keeps it from being released. */
  releaseErrors: fieldErrors,
  materials: z.array(materialLine),
  calculation: working.nullable(),
  /** The provider's advice on the crop. */
  recommendation: optionalText,
});
export type OrderForm = z.output<typeof orderForm>;

export const routes = {
  fill: route({
    method: 'POST',
    path: '/v1/planner/orders/form',
    summary: 'lay out and check an order form without saving it',
    policy: 'planner',
    effect: 'read',
    /** With an `id`, the input is an edit of that order. */
    input: z.strictObject({ ...shapeOf(orderFields), id: whole.optional(), recalculate: z.boolean().optional() }),
    output: orderForm,
  }),
};
