import { backOfficeKeys } from './keys/back-office.ts';
import type { Binding } from './keys/binding.ts';
import { catalogueKeys } from './keys/catalogue.ts';
import { formKeys, signInKeys } from './keys/forms.ts';
import { dialogKeys, everywhereKeys, movingKeys, screenKeys } from './keys/general.ts';
import { filePickerKeys, importKeys } from './keys/imports.ts';
import { openFormKeys, orderFormKeys } from './keys/order-form.ts';
import { orderActionKeys, orderKeys, orderListKeys } from './keys/orders.ts';
import { planningKeys } from './keys/planning.ts';
import { listKeys, recordKeys } from './keys/records.ts';

/** The footer, the help and the manual list keys in this order. Of two that share a key, the first one offered acts. */
export const areas = [
  planningKeys,
  orderActionKeys,
  orderKeys,
  openFormKeys,
  catalogueKeys,
  backOfficeKeys,
  listKeys,
  orderListKeys,
  recordKeys,
  formKeys,
  importKeys,
  orderFormKeys,
  signInKeys,
  filePickerKeys,
  screenKeys,
  movingKeys,
  dialogKeys,
  everywhereKeys,
] as const;

type NamesOf<Area> = Area extends unknown ? keyof Area : never;
export type ActionName = NamesOf<(typeof areas)[number]>;
export const bindings: Record<ActionName, Binding> = Object.assign({}, ...areas);
export const actionNames = Object.keys(bindings) as ActionName[];

/** The key to name in a sentence. */
export function keyOf(name: ActionName): string {
  return bindings[name].keys[0] ?? keyOf('palette');
}
