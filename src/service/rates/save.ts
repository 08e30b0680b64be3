import type { ratesRecord } from '../../api/routes/rates.ts';
import { Problem } from '../../domain/fields.ts';
import { cropExists } from '../../domain/master-data/crops.ts';
import {
  bySlot,
  nameOfDose,
  type Picks,
  type RateChoice,
  type RateFormulation,
  settlePicks,
  slotNames,
  slots,
} from '../../domain/master-data/use-rates.ts';
import { isUnconfirmed } from '../../domain/materials/calculation.ts';
import { countryFinder } from '../countries/read.ts';
import { storedCropFinder } from '../crops/read.ts';
import { rateItemFinder, rateItemKind } from '../rate-items/records.ts';
import type { Edit } from '../records/edit.ts';
import { recordHandlers } from '../records/handlers.ts';
import type { EditContext } from '../records/kind.ts';
import { heldItems, type StoredRates } from './read.ts';

type RatesEdit = Edit<'cropCountries', StoredRates, (typeof ratesRecord)['form']>;

const rateItems = recordHandlers(rateItemKind);

/** The id of the chosen item. A dose alone is the catalogue item named after it, which is made if there is none. */
async function itemOf(
  { item, dose }: RateChoice,
  formulation: RateFormulation,
  context: EditContext,
): Promise<number | Problem> {
  const found = await rateItemFinder(context.db, formulation)(item ?? nameOfDose(dose));
  if (found instanceof Problem) {
    return item ? found : (await rateItems.saveWithin(context, { formulation, gramsPerM3: dose })).id;
  }
  if (!dose || dose === found.gramsPerM3) return found.id;
  return new Problem(
    `The item ${found.name} has ${found.gramsPerM3} g/m³, not ${dose}. For a new dose, leave "id" out.`,
  );
}

export async function saveRates(edit: RatesEdit, context: EditContext): Promise<void> {
  const { db } = context;
  const { before, values } = edit;
  const cropId = (await edit.one('crop', values.crop, storedCropFinder(db)))?.id;
  const countryCode = (await edit.one('countryCode', values.countryCode, countryFinder(db)))?.code;
  await edit.unique('crop', { cropId, countryCode }, cropExists);

  const sent: Picks = {};
  for (const slot of slotNames.filter((each) => each in values)) {
    const choice = values[slot];
    const id = choice ? await itemOf(choice, slots[slot].formulation, context) : null;
    if (id instanceof Problem) edit.wrong({ field: slot, message: id.message });
    else sent[slot] = id;
  }
  const held = (await heldItems(db, [before?.id ?? 0]))(before?.id ?? 0);
  const { picks, errors } = settlePicks(
    bySlot((slot) => held[slot]?.id),
    sent,
    values,
  );
  edit.wrong(...errors);

  const cropCountryId = await edit.store({ cropId, countryCode });
  const rows = slotNames.flatMap((slot) => {
    const rateId = picks[slot];
    return rateId ? [{ cropCountryId, rateId, level: slots[slot].level }] : [];
  });
  await clearRates({ id: cropCountryId }, context);
  if (rows.length > 0) await db.insertInto('useRates').values(rows).execute();
}

/** Enters each sample dose as the country's own. The sample items are shared, and stay samples for the others. */
export async function confirmRates(edit: RatesEdit, context: EditContext): Promise<void> {
  const id = edit.id ?? 0;
  const held = (await heldItems(context.db, [id]))(id);
  for (const slot of slotNames) {
    const item = held[slot];
    // Every slot is sent, so that two levels of one dose are refused rather than one of them cleared.
    if (item) edit.values[slot] = isUnconfirmed(item.basis) ? { dose: item.gramsPerM3 } : { item: { id: item.id } };
  }
  await saveRates(edit, context);
}

export function clearRates({ id }: { id: number }, { db }: EditContext): Promise<unknown> {
  return db.deleteFrom('useRates').where('cropCountryId', '=', id).execute();
}
