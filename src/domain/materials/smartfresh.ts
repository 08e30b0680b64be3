import { Problem } from '../fields.ts';
import type { VolumeUnit } from '../master-data/rooms.ts';
import { type Calculation, type MaterialType, weakest } from './calculation.ts';
import type { Material, UseRate } from './catalogue.ts';
import { decimalsOf } from './decimals.ts';
import { Exact } from './exact.ts';
import { packMix } from './pack-mix.ts';
import { materialLine, Worksheet } from './worksheet.ts';

/** Exact by definition: a foot is 0.3048 m. */
const m3PerFt3 = '0.028316846592';

const packTypes: MaterialType[] = ['POUCH', 'PROTABS', 'TABS'];
const companionTypes: MaterialType[] = ['ACTIVATOR', 'PROPACK'];

type Space = { volume: string; unit: VolumeUnit };

/** The packs for a room at a rate, then the activators and ProPacks that those packs need. */
export function smartFresh(sheet: Worksheet, room: Space, rate: UseRate, countryCode?: string): undefined {
  const ofType = (type: MaterialType): Material[] =>
    sheet.catalogue.materials.filter((each) => each.formulation === rate.formulation && each.materialType === type);
  const packs = packTypes.flatMap(ofType).sort((a, b) => new Exact(b.contentSize).comparedTo(a.contentSize));
  if (packs.length === 0) {
    return sheet.refuse('formulation', `No materials recommended found: the catalogue has no ${rate.formulation}.`);
  }
  const misfit = packs.find(({ unit }) => !/^(g|gr|grams?)$/i.test(unit));
  if (misfit) {
    return sheet.refuse(
      'formulation',
      `The content of ${misfit.name} must be in g, not in ${misfit.unit}. Edit the material.`,
    );
  }

  const volume = new Exact(room.volume);
  const m3 = room.unit === 'FT3' ? volume.times(m3PerFt3) : volume;
  if (room.unit === 'FT3') sheet.step('Volume', `${volume} ft³ × ${m3PerFt3}`, m3, 'm³', 'spec');
  const need = m3.times(rate.gramsPerM3);
  if (!need.gt(0)) return sheet.refuse('rate', 'The volume and the use rate must both be above 0.');
  sheet.step('Product needed', `${m3} m³ × ${rate.gramsPerM3} g/m³`, need, 'g', rate.basis);

  const counts = packMix(
    need,
    packs.map((pack) => new Exact(pack.contentSize)),
  );
  if (counts instanceof Problem) return sheet.refuse('formulation', counts.message);
  const mix = packs
    .map((pack, index) => ({ pack, count: new Exact(counts[index] ?? 0) }))
    .filter(({ count }) => count.gt(0));
  const mixBasis = weakest([rate.basis, ...packs.map((pack) => pack.basis)]);
  sheet.step(
    'Packs that cover it',
    mix.map(({ pack, count }) => `${count} × ${pack.contentSize} g`).join(' + '),
    Exact.sum(...mix.map(({ pack, count }) => count.times(pack.contentSize))),
    'g',
    mixBasis,
  );
  sheet.lines.push(...mix.map(({ pack, count }) => materialLine(pack, count, count, mixBasis)));

  const packCount = Exact.sum(...counts);
  for (const material of companionTypes.flatMap(ofType)) {
    const places = decimalsOf(material, countryCode);
    const count = packCount.div(material.contentSize).toDecimalPlaces(places, Exact.ROUND_UP);
    const formula = `${packCount} packs ÷ ${material.contentSize}, rounded up${places > 0 ? ' to a tenth' : ''}`;
    const { basis } = sheet.step(material.name, formula, count, 'units', weakest([mixBasis, material.basis]));
    sheet.lines.push(materialLine(material, count, count, basis));
  }
}

/** SmartFresh alone, for a rate that is already chosen. */
export function calculateSmartFresh(
  room: Space,
  rate: UseRate,
  materials: Material[],
  countryCode?: string,
): Calculation | Problem {
  const sheet = new Worksheet({ materials, confirmed: {} });
  smartFresh(sheet, room, rate, countryCode);
  return sheet.result() ?? new Problem(sheet.errors.map(({ message }) => message).join(' '));
}
