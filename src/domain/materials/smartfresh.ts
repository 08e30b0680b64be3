import { Problem } from '../fields.ts';
import type { VolumeUnit } from '../master-data/rooms.ts';
import { isGrams, isUnconfirmed, type MaterialType, packTypes, weakest } from './calculation.ts';
import type { Material, UseRate } from './catalogue.ts';
import { decimalsOf } from './decimals.ts';
import { Exact } from './exact.ts';
import { packMix } from './pack-mix.ts';
import { materialLine, type Worksheet } from './worksheet.ts';

/** Exact by definition: a foot is 0.3048 m. */
const m3PerFt3 = '0.028316846592';

/** Only when to warn. It changes no dose. */
const notableExcessPercent = 25;

type Space = { volume: string; unit: VolumeUnit };

/** Samples step aside for a company's own materials, or invented packs would be mixed with real ones. */
function onOffer(materials: Material[], { formulation }: UseRate, types: MaterialType[]): Material[] {
  const all = materials.filter((each) => each.formulation === formulation && types.includes(each.materialType));
  const confirmed = all.filter(({ basis }) => !isUnconfirmed(basis));
  return confirmed.length > 0 ? confirmed : all;
}

function catalogueFault(packs: Material[], companions: Material[], { formulation }: UseRate): string | undefined {
  if (packs.length === 0) return `No materials recommended found: the catalogue has no ${formulation}.`;
  const misfit = packs.find(({ unit }) => !isGrams(unit));
  if (misfit) return `The content of ${misfit.name} must be in g, not in ${misfit.unit}. Edit the material.`;
  const empty = [...packs, ...companions].find(({ contentSize }) => !new Exact(contentSize).gt(0));
  return empty && `The content size of ${empty.name} must be above 0. Edit the material.`;
}

function gramsNeeded(sheet: Worksheet, room: Space, rate: UseRate): Exact {
  const volume = new Exact(room.volume);
  const m3 = room.unit === 'FT3' ? volume.times(m3PerFt3) : volume;
  if (room.unit === 'FT3') sheet.step('Volume', `${volume} ft³ × ${m3PerFt3}`, m3, 'm³', 'spec');
  const name = rate.name ?? [rate.formulation, rate.level ?? []].flat().join(' ');
  const basis = sheet.uses({ kind: 'rate', reference: String(rate.id ?? name), name, basis: rate.basis });
  const formula = `${m3} m³ × ${rate.gramsPerM3} g/m³ (${name})`;
  return sheet.step('Product needed', formula, m3.times(rate.gramsPerM3), 'g', basis).value;
}

/** The packs for a room at a rate, then the activators and ProPacks that those packs need. */
export function smartFresh(sheet: Worksheet, room: Space, rate: UseRate, countryCode?: string): undefined {
  const { materials } = sheet.catalogue;
  const packs = onOffer(materials, rate, packTypes).sort((a, b) => new Exact(b.contentSize).comparedTo(a.contentSize));
  const companions = [...onOffer(materials, rate, ['ACTIVATOR']), ...onOffer(materials, rate, ['PROPACK'])];
  const fault = catalogueFault(packs, companions, rate);
  if (fault) return sheet.refuse('formulation', fault);

  const need = gramsNeeded(sheet, room, rate);
  if (!need.gt(0)) return sheet.refuse('rate', 'The volume and the use rate must both be above 0.');
  const counts = packMix(
    need,
    packs.map((pack) => new Exact(pack.contentSize)),
  );
  if (counts instanceof Problem) return sheet.refuse('formulation', counts.message);

  const mix = packs
    .map((pack, index) => ({ pack, count: new Exact(counts[index] ?? 0) }))
    .filter(({ count }) => count.gt(0));
  // A pack that was passed over shaped the mix too.
  const mixBasis = weakest([rate.basis, ...packs.map((pack) => sheet.usesMaterial(pack))]);
  const covered = Exact.sum(...mix.map(({ pack, count }) => count.times(pack.contentSize)));
  const sum = mix.map(({ pack, count }) => `${count} × ${pack.contentSize} g`).join(' + ');
  sheet.step('Packs that cover it', sum, covered, 'g', mixBasis);
  sheet.lines.push(...mix.map(({ pack, count }) => materialLine(pack, count, count, mixBasis)));
  const excess = covered.minus(need).div(need).times(100);
  if (excess.gt(notableExcessPercent)) {
    sheet.warnings.push(`The closest packs hold ${covered} g, which is ${excess.round()}% more than the room needs.`);
  }

  const packCount = Exact.sum(...counts);
  for (const material of companions) {
    const places = decimalsOf(material, countryCode);
    const count = packCount.div(material.contentSize).toDecimalPlaces(places, Exact.ROUND_UP);
    const formula = `${packCount} packs ÷ ${material.contentSize}, rounded up${places > 0 ? ' to a tenth' : ''}`;
    const { basis } = sheet.step(
      material.name,
      formula,
      count,
      'units',
      weakest([mixBasis, sheet.usesMaterial(material)]),
    );
    sheet.lines.push(materialLine(material, count, count, basis));
  }
}
