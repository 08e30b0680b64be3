import type { FieldError } from '../errors.ts';
import * as field from '../field-kinds.ts';
import { type OrderType, orderTypes } from '../orders/types.ts';
import { accountManagerField } from './account-managers.ts';
import { type CustomerType, customerField, isShipTo, isSoldTo } from './customers.ts';

export const determinationFields = {
  accountManager: accountManagerField({ required: true }),
  productType: field.choice(orderTypes, { label: 'Product', flag: 'product', placeholder: 'TYPE' }),
  soldTo: customerField({ label: 'Sold to', refersTo: 'soldTos' }),
  shipTo: customerField({ label: 'Ship to', refersTo: 'shipTos' }),
};

/** The orders that a determination is about. A null stands for any. */
export interface Coverage {
  productType: OrderType | null;
  soldToId: number | null;
  shipToId: number | null;
}

export interface OrderFacts {
  type: OrderType;
  soldToId: number | null;
  shipToId: number | null;
}

type Party = { name: string; type: CustomerType } | null;

export function partyErrors(soldTo: Party, shipTo: Party): FieldError[] {
  return [
    ...(soldTo && !isSoldTo(soldTo.type) ? [{ field: 'soldTo', message: `${soldTo.name} is only a ship-to.` }] : []),
    ...(shipTo && !isShipTo(shipTo.type) ? [{ field: 'shipTo', message: `${shipTo.name} is only a sold-to.` }] : []),
  ];
}

/** For a manager who is being given a determination. */
export function managerErrors(manager: { name: string; enabled: boolean }, field = 'accountManager'): FieldError[] {
  return manager.enabled ? [] : [{ field, message: `${manager.name} is disabled. Enable them, or name another.` }];
}

export function coverageErrors({ productType, soldToId, shipToId }: Coverage): FieldError[] {
  if (productType || soldToId || shipToId) return [];
  return [{ field: 'soldTo', message: 'Name a product, a sold-to or a ship-to.' }];
}

/** The types that are another way to deliver a product, and so follow its determinations. */
const productOf: Partial<Record<OrderType, OrderType>> = {
  SMARTFRESH_SELF_APPLICATION: 'SMARTFRESH',
  HARVISTA_SELF_APPLICATION: 'HARVISTA',
  HARVISTA_MAINTENANCE_SERVICE: 'HARVISTA',
};

/** Of those that fit an order, the most specific: the ship-to counts most, then the sold-to, then the product. */
export function decidingDetermination<Rule extends Coverage>(
  rules: readonly Rule[],
  { type, soldToId, shipToId }: OrderFacts,
): Rule | undefined {
  const products = [type, productOf[type], null];
  const open = (id: number | null): number => Number(id === null);
  return rules
    .filter((rule) => products.includes(rule.productType))
    .filter((rule) => [soldToId, null].includes(rule.soldToId) && [shipToId, null].includes(rule.shipToId))
    .sort(
      (a, b) =>
        open(a.shipToId) - open(b.shipToId) ||
        open(a.soldToId) - open(b.soldToId) ||
        products.indexOf(a.productType) - products.indexOf(b.productType),
    )[0];
}
