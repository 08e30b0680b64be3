import * as z from 'zod';
import * as field from '../../domain/field-kinds.ts';
import { enquiryFields } from '../../domain/materials/enquiry.ts';
import { orderFields } from '../../domain/orders/input.ts';
import { calculation } from '../doses.ts';
import { route } from '../route.ts';
import { shapeOf, whole } from '../schemas.ts';

const { country, volume, unit, type, formulation, rate, roomCapacity, roomCapacityUnit } = enquiryFields;
const { xedathaneRate, xedathaneEstimatedTons, xedathaneCapacityNotUsed, xedathanePercentageToBeUsed } = enquiryFields;

/** The spec's query. `type`, `unit`, `rate`, `roomCapacityUnit` and `actimistMaterialType` fill its gaps. */
export const recommendedFields = {
  countryCode: country,
  cropId: field.id('Crop'),
  volume,
  formulation,
  formulationCode: formulation,
  pouchesID: field.id('Rate item of pouches'),
  smartTabsID: field.id('Rate item of SmartTabs'),
  protabsID: field.id('Rate item of ProTabs'),
  region: field.text({ label: 'Region' }),
  roomCapacity,
  xedathaneRate,
  xedathaneEstimatedTons,
  xedathaneCapacityNotUsed,
  xedathanePercentageToBeUsed,
  ecoFogType: field.text({ label: 'EcoFog type' }),
  ecoFogRate: field.text({ label: 'DPA rate' }),
  binsSizes: field.text({ label: 'Bin sizes, as JSON' }),
  type,
  unit,
  rate,
  roomCapacityUnit,
  actimistMaterialType: field.text({ label: 'ActiMist type' }),
};

/** Any order input will do. Its keys that bear on no dose are passed over. */
export const enquiryInput = z.strictObject({
  ...shapeOf(orderFields),
  ...shapeOf(enquiryFields),
  version: whole.optional(),
});

const calculating = { summary: 'calculate materials', policy: 'planner', effect: 'read', output: calculation } as const;

export const routes = {
  calculate: route({ ...calculating, method: 'POST', path: '/v1/planner/materials/calculate', input: enquiryInput }),
  recommended: route({
    ...calculating,
    method: 'GET',
    path: '/v1/planner/materials/recommendedMaterials',
    input: z.strictObject(shapeOf(recommendedFields)),
  }),
};
