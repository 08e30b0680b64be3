import type { Api } from '../../api/client.ts';
import { type Basis, isUnconfirmed } from '../../domain/materials/calculation.ts';
import { confirmingText } from '../../resources/basis.ts';
import { joinText } from '../../resources/view.ts';
import type { Naming } from '../dialogs/record-values.ts';
import { listOf, type Values } from '../form/fields.ts';
import type { ListAction } from '../records/description.ts';
import { eachRow } from '../records/each-row.ts';
import { commandOn } from '../records/record-list.ts';

interface Sampled {
  id: number;
  version: number;
  basis: Basis | null;
}

interface Confirming<Item> {
  /** Its group of commands. */
  command: string[];
  call(api: Api): (change: { id: number; version: number }) => Promise<Item>;
  /** What is vouched for, where the record's name does not say it. */
  valuesText?(items: Item[]): string;
}

export function confirmAction<Item extends Sampled>(
  resource: Naming<Item>,
  { command, call, valuesText }: Confirming<Item>,
): ListAction<Item> {
  return eachRow({
    verb: 'confirm',
    done: 'confirmed',
    help: 'Vouch for sample values',
    right: 'countries.use_rates.edit',
    effect: (items) => joinText('\n', valuesText?.(items), confirmingText),
    whyNot: ({ basis }) => !(basis && isUnconfirmed(basis)) && 'It holds no sample value.',
    send: (api, { id, version }) => call(api)({ id, version }),
    command: (items) => commandOn(resource, [...command, 'confirm'], items)?.concat('--yes'),
  });
}

/** A new record starts in the one country, and with the one crop, that its list is filtered by. */
export function placeOfList({ countries, crops }: Values): Values {
  const only = (value: unknown): unknown => (listOf(value).length === 1 ? listOf(value)[0] : undefined);
  return { countryCode: only(countries), ...(only(crops) ? { crop: only(crops) } : {}) };
}
