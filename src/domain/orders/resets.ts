import { treatmentKeys } from '../materials/treatment-fields.ts';
import { without } from '../objects.ts';
import { detailGroups, payerKeys } from './details.ts';
import { doseInputs } from './dose.ts';
import type { OrderInput, OrderKey } from './input.ts';
import { sameValue } from './values.ts';

type Resets = Partial<Record<OrderKey, OrderKey[]>>;

const keysIn = (...groups: (keyof typeof detailGroups)[]): OrderKey[] =>
  groups.flatMap((group) => Object.keys(detailGroups[group]) as OrderKey[]);

/** What belongs to the old value, and would be wrong with the new one. */
const always: Resets = {
  soldTo: payerKeys,
  shipTo: ['room', 'language', 'customerPO', ...keysIn('contact', 'reference')],
  room: ['roomCapacity', 'roomCapacityUnit'],
  sequence: ['parentOrderNumber'],
};

/** What a screen clears too, to have it chosen again. A script's edit keeps these, and has them checked again. */
const onScreen: Resets = {
  ...Object.fromEntries(doseInputs.map((key) => [key, ['materials']])),
  provider: ['soldTo', 'shipTo', 'crop', 'room', ...treatmentKeys],
  shipTo: ['crop', ...treatmentKeys],
  formulation: ['rate', 'materials'],
  applicationDate: ['validationDate'],
};

/** What a change may take off the screen, where it would be refused and could no longer be cleared. */
const hidden: Resets = {
  type: ['selfApplication', 'isHarvistaMaintenance', ...treatmentKeys, ...keysIn('options', 'kits')],
  selfApplication: keysIn('options'),
  isHarvistaMaintenance: ['harvistaType', 'specialProcess', ...keysIn('harvista', 'maintenance')],
  shipTo: ['sequenceKind', ...keysIn('options')],
  isActiMist: ['actimist'],
  isDpaFog: ['actimist'],
  xedathaneCapacityNotUsed: ['xedathanePercentageToBeUsed'],
};

function cascade(changed: OrderKey[], tables: Resets[], isKept: (key: OrderKey) => boolean): OrderKey[] {
  const reached = new Set(changed);
  for (const key of reached) {
    for (const next of tables.flatMap((table) => table[key] ?? [])) if (!isKept(next)) reached.add(next);
  }
  return [...reached].filter((key) => !changed.includes(key));
}

/** A ship-to that was the sold-to itself goes with it. */
const following = (shipsToItself: boolean): Resets => (shipsToItself ? { soldTo: ['shipTo'] } : {});

/** The keys that an edit returns to their defaults. Never one that the edit itself names. */
export function resetByEdit(changed: OrderKey[], patch: object, shipsToItself: boolean): OrderKey[] {
  return cascade(changed, [always, following(shipsToItself)], (key) => key in patch);
}

/** The form after one of its fields is changed. What is reset is left out, and so takes its default again. */
export function changeOnScreen<Key extends OrderKey>(input: OrderInput, key: Key, value: OrderInput[Key]): OrderInput {
  if (sameValue(input[key], value)) return input;
  const shipsToItself = !input.shipTo || sameValue(input.shipTo, input.soldTo);
  const reset = cascade([key], [always, onScreen, hidden, following(shipsToItself)], () => false);
  return { ...without(input, reset), [key]: value };
}
