import * as z from 'zod';
import { determinationFields } from '../../domain/master-data/determinations.ts';
import { orderTypes } from '../../domain/orders/types.ts';
import { describeRecord, idsAsReferences, recordRoutes } from '../records.ts';
import { route } from '../route.ts';
import { optionalNumber, optionalText, readInput } from '../schemas.ts';

/** A product, sold-to or ship-to that is null stands for any. */
export const determination = z.object({
  id: z.number(),
  version: z.number(),
  productType: z.enum(orderTypes).nullable(),
  soldToId: optionalNumber,
  soldToNumber: optionalText,
  soldToName: optionalText,
  shipToId: optionalNumber,
  shipToNumber: optionalText,
  shipToName: optionalText,
  accountManagerId: z.number(),
  accountManagerNumber: z.string(),
  accountManagerName: z.string(),
});
export type Determination = z.output<typeof determination>;

const { accountManager, productType, soldTo, shipTo } = determinationFields;

export const determinationRecord = describeRecord({
  noun: ['determination', 'determinations'],
  path: '/v1/planner/account-manager-mapping',
  schema: determination,
  form: determinationFields,
  filters: { productType, soldTo, shipTo, accountManager: { ...accountManager, required: false } },
  sorts: ['soldTo', 'shipTo', 'productType', 'accountManager', 'id'],
  read: 'accountManagers.list',
  write: 'menu.account.manager',
  fromSpec: (body) =>
    idsAsReferences(body, { soldToId: 'soldTo', shipToId: 'shipTo', accountManagerId: 'accountManager' }),
});

export const matchFields = {
  productType: { ...productType, required: true },
  soldTo: { ...soldTo, required: true },
  shipTo: { ...shipTo, help: 'the sold-to by default, if that is both' },
};

export const routes = {
  ...recordRoutes(determinationRecord, ['create', 'update', 'remove']),
  match: route({
    method: 'GET',
    path: '/v1/planner/account-manager-mapping/match',
    summary: 'ask which determination a new order would follow',
    policy: 'accountManagers.list',
    effect: 'read',
    input: readInput(matchFields),
    output: determination,
  }),
};
