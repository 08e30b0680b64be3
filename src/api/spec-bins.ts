import { isObject } from '../domain/fields.ts';
import { without } from '../domain/objects.ts';
import type { Body } from './records.ts';

// The spec has one bin record for both products. Each reads its own keys of it.

const recordKeys = ['id', 'orderAppId', 'avalibleCrops', 'averageBushelWeightLabel'];

const lineOf = {
  actimist: (record: Body): Body => without(record, [...recordKeys, 'materialType', 'label', 'rate']),
  ecoFog: ({ averageBushelWeightLabel: label, ...record }: Body): Body => ({
    ...(label !== undefined && { label }),
    ...without(record, [...recordKeys, 'bushelsPerBin', 'dpaVariety']),
  }),
};
export type BinProduct = keyof typeof lineOf;

/** The `binsSizes` of an order input. Anything but a record is left for the form to refuse. */
export function binLines(product: BinProduct, records: unknown): unknown {
  return Array.isArray(records) ? records.map((each) => (isObject(each) ? lineOf[product](each) : each)) : records;
}
