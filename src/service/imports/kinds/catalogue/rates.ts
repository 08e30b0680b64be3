import type { CropRates } from '../../../../api/routes/rates.ts';
import { type FieldChange, Problem } from '../../../../domain/fields.ts';
import { judgeDose, slotOf } from '../../../../domain/imports/catalogue/rows.ts';
import { type CatalogueRow, noRate } from '../../../../domain/imports/catalogue/source.ts';
import { type Decision, groupRows, mergeRows, type Note, withoutKey } from '../../../../domain/imports/decision.ts';
import { rejecting } from '../../../../domain/imports/plan.ts';
import { rateWarnings, type Slot, slotLabel, slotNames } from '../../../../domain/master-data/use-rates.ts';
import { storedCropFinder } from '../../../crops/read.ts';
import type { Row } from '../../../db/tables.ts';
import { rateRecords } from '../../../rates/handlers.ts';
import { presentRates, withNames } from '../../../rates/read.ts';
import type { EditContext } from '../../../records/kind.ts';
import { savedByHand } from '../../by-hand.ts';
import { askingOnce } from '../asking-once.ts';

/** The rows of a crop in a country are one record, so that its levels can trade doses. */
export async function* saveUseRates(all: CatalogueRow[], context: EditContext): AsyncIterable<Decision<object>[]> {
  const find = askingOnce(storedCropFinder(context.db));
  const placed: { row: CatalogueRow; crop: Row<'crops'> }[] = [];
  for (const row of all) {
    const crop = await find(row.values.crop ?? '');
    if (!(crop instanceof Problem)) placed.push({ row, crop });
    else yield [{ ...withoutKey(row), notes: rejecting([row], [{ field: 'crop', message: crop.message }]) }];
  }
  for (const own of groupRows(placed, ({ row, crop }) => `${crop.id} ${row.values.countryCode}`).groups.values()) {
    const rows = own.map(({ row }) => row);
    yield [await saveCrop(own[0].crop, own[0].row.values.countryCode ?? '', rows, context)];
  }
}

async function saveCrop(
  crop: Row<'crops'>,
  countryCode: string,
  rows: CatalogueRow[],
  context: EditContext,
): Promise<Decision<object>> {
  const name = `${crop.name} in ${countryCode}`;
  const stored = withNames(context.db.selectFrom('cropCountries')).where('cropId', '=', crop.id);
  const [before] = await presentRates(await stored.where('countryCode', '=', countryCode).execute(), context);
  const { groups: rowsOfSlot } = groupRows(rows, slotOf);
  const notes: Note[] = [];
  const entered: Partial<Record<Slot, { gramsPerM3: string } | null>> = {};
  for (const [slot, own] of rowsOfSlot) {
    const held = before?.[slot];
    const was = held ? { dose: String(held.gramsPerM3), basis: held.basis } : undefined;
    const { confirms, notes: judged } = judgeDose(own[0], 'gramsPerM3', was);
    notes.push(...mergeRows(own, `${slotLabel(slot)} of ${name}`, { among: ['gramsPerM3', 'basis'] }), ...judged);
    const dose = own[0].values.gramsPerM3 ?? noRate;
    if (confirms || dose !== (was?.dose ?? noRate)) entered[slot] = dose === noRate ? null : { gramsPerM3: dose };
  }
  if (Object.keys(entered).length === 0) return { name, rows, notes, before, after: before };

  // Every held slot is sent, so that a dose which another level keeps is refused, and does not empty that level.
  const kept = slotNames.flatMap((slot) => (before?.[slot] ? [[slot, { id: before[slot].id }]] : []));
  const input = { ...Object.fromEntries(kept), ...entered, ...(!before && { crop: { id: crop.id }, countryCode }) };
  const decision = await savedByHand<CropRates>(context.db, { name, rows, notes, before }, async () => {
    const after = await rateRecords.saveWithin(context, input, before && { id: before.id });
    const known = before ? rateWarnings(before) : [];
    for (const message of rateWarnings(after).filter((each) => !known.includes(each))) {
      if (rows[0]) notes.push({ row: rows[0], status: 'warning', column: 'gramsPerM3', message });
    }
    return { after, changes: before ? changesOf(before, after) : [] };
  });
  return { ...decision, notes: decision.notes.flatMap(atItsSlot) };
}

/** A refusal names a slot, which is the dose of one row. The record's other rows are only held back. */
function atItsSlot(note: Note): Note[] {
  const slot = slotNames.find((each) => each === note.column);
  if (!slot) return [note];
  return slotOf(note.row as CatalogueRow) === slot ? [{ ...note, column: 'gramsPerM3' }] : [];
}

function changesOf(before: CropRates, after: CropRates): FieldChange[] {
  const shown = (item: CropRates[Slot]): string | null => item && `${item.gramsPerM3} g/m³ (${item.basis})`;
  return slotNames
    .map((slot) => ({ field: slotLabel(slot), from: shown(before[slot]), to: shown(after[slot]) }))
    .filter(({ from, to }) => from !== to);
}
