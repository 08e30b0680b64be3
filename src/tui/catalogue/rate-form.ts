import type { Api } from '../../api/client.ts';
import type { RateItem } from '../../api/routes/rate-items.ts';
import type { CropRates } from '../../api/routes/rates.ts';
import {
  bySlot,
  doseIn,
  formulationFlags,
  nameOfDose,
  type RateFormulation,
  rateFormulations,
  type Slot,
  slotNames,
  slots,
  slotsOf,
} from '../../domain/master-data/use-rates.ts';
import { capitalized } from '../../domain/text.ts';
import type { Candidate } from '../../resources/pickers.ts';
import { itemText } from '../../resources/rate-items.ts';
import type { RecordDialogOptions } from '../dialogs/record.ts';
import { type FormField, inputOf, isBlank, type Values } from '../form/fields.ts';
import type { FormModel } from '../form/model.ts';

type Held = Pick<RateItem, 'name' | 'gramsPerM3' | 'basis'>;

const mostOffered = 200;

/** The basis comes before the name, which a narrow field may cut. */
const heldText = ({ basis, ...item }: Held): string => itemText(item).replace(/ g\/m³/, `$& [${basis}]`);

/** A typed number is a dose of the user's own, which comes before any item that has it. */
async function choicesLike(api: Api, formulation: RateFormulation, text: string): Promise<Candidate[]> {
  const dose = doseIn(text.trim());
  const request = { formulation, name: dose ? undefined : text, pageSize: mostOffered, total: 'none' } as const;
  const items = (await api.rateItems.page(request)).content
    .filter(({ gramsPerM3 }) => !dose || gramsPerM3 === Number(dose.replace(',', '.')))
    .sort((a, b) => a.gramsPerM3 - b.gramsPerM3)
    .map((item): Candidate => ({ label: heldText(item), reference: { id: item.id }, word: item.name }));
  if (!dose) return items;
  const name = nameOfDose(dose.replace(',', '.'));
  const own = items.find(({ word }) => word === name) ?? { label: `${name} [catalogue]`, reference: `${dose}g/m3` };
  return [own, ...items.filter((item) => item !== own)];
}

/** The levels hold different items, so choosing one that another level holds clears that level. */
function clearRivals(path: string, model: FormModel): void {
  const slot = slotNames.find((each) => each === path);
  if (!slot || isBlank(model.values[slot])) return;
  const chosen = (level: Slot): string => JSON.stringify(inputOf(undefined, model.values[level]));
  for (const other of slotsOf(slots[slot].formulation)) {
    if (other !== slot && chosen(other) === chosen(slot)) model.set(other, null);
  }
}

export function heldValues(rates: CropRates): Values {
  return bySlot((slot) => rates[slot] && { id: rates[slot].id, name: heldText(rates[slot]) });
}

/** A formulation shows its levels while it is offered. */
function fieldsOf(api: Api, values: Values): Record<string, Partial<FormField> | false> {
  const levels = bySlot((slot) => {
    const { formulation, level } = slots[slot];
    return (
      values[formulationFlags[formulation]] === true && {
        label: `    ${capitalized(level?.toLowerCase() ?? 'rate')}`,
        help: "a dose in g/m³, for which you vouch, or an item's name",
        pick: (text: string) => choicesLike(api, formulation, text),
      }
    );
  });
  const offers = Object.values(formulationFlags).map((flag) => [flag, { help: '"no" clears its rates' }]);
  return { ...levels, ...Object.fromEntries(offers) };
}

export function rateForm(api: Api): RecordDialogOptions<CropRates> {
  return {
    fields: (values) => fieldsOf(api, values),
    sections: {
      '': ['crop', 'countryCode'],
      'Formulations and their rates': rateFormulations.flatMap((each) => [formulationFlags[each], ...slotsOf(each)]),
    },
    edited: clearRivals,
  };
}
