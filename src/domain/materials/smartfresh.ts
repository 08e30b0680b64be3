import { Problem } from '../fields.ts';
import type { VolumeUnit } from '../master-data/rooms.ts';
import {
  type Basis,
  type Calculation,
  type MaterialLine,
  type MaterialType,
  type Step,
  weakest,
} from './calculation.ts';
import type { Material, UseRate } from './catalogue.ts';
import { Exact } from './exact.ts';
import { packMix } from './pack-mix.ts';

/** Exact by definition: a foot is 0.3048 m. */
const m3PerFt3 = '0.028316846592';

const packTypes: MaterialType[] = ['POUCH', 'PROTABS', 'TABS'];
const companionTypes: MaterialType[] = ['ACTIVATOR', 'PROPACK'];

/** The packs for a room at a rate, then the activators and ProPacks that those packs need. */
export function calculateSmartFresh(
  room: { volume: string; unit: VolumeUnit },
  rate: UseRate,
  catalogue: Material[],
): Calculation | Problem {
  const ofType = (type: MaterialType): Material[] =>
    catalogue.filter((material) => material.formulation === rate.formulation && material.materialType === type);
  const packs = packTypes.flatMap(ofType).sort((a, b) => new Exact(b.contentSize).comparedTo(a.contentSize));
  if (packs.length === 0)
    return new Problem(`No materials recommended found: the catalogue has no ${rate.formulation}.`);

  const steps: Step[] = [];
  const step = (label: string, formula: string, value: Exact, unit: string, basis: Basis): Exact => {
    steps.push({ label, formula, value: value.toFixed(), unit, basis });
    return value;
  };

  const volume = new Exact(room.volume);
  const m3 =
    room.unit === 'FT3' ? step('Volume', `${volume} ft³ × ${m3PerFt3}`, volume.times(m3PerFt3), 'm³', 'spec') : volume;
  const need = step('Product needed', `${m3} m³ × ${rate.gramsPerM3} g/m³`, m3.times(rate.gramsPerM3), 'g', rate.basis);

  const counts = packMix(
    need,
    packs.map((pack) => new Exact(pack.contentSize)),
  );
  if (counts instanceof Problem) return counts;
  const mix = packs.map((pack, index) => ({ pack, count: counts[index] ?? 0 })).filter(({ count }) => count > 0);
  const mixBasis = weakest([rate.basis, ...packs.map((pack) => pack.basis)]);
  step(
    'Packs that cover it',
    mix.map(({ pack, count }) => `${count} × ${pack.contentSize} g`).join(' + '),
    Exact.sum(...mix.map(({ pack, count }) => new Exact(pack.contentSize).times(count))),
    'g',
    mixBasis,
  );

  const packCount = Exact.sum(...counts);
  const companions = companionTypes.flatMap(ofType).map((material) => {
    const basis = weakest([mixBasis, material.basis]);
    const formula = `${packCount} packs ÷ ${material.contentSize}, rounded up`;
    return line(
      material,
      step(material.name, formula, packCount.div(material.contentSize).ceil(), 'units', basis),
      basis,
    );
  });

  return {
    basis: weakest(steps.map(({ basis }) => basis)),
    materials: [...mix.map(({ pack, count }) => line(pack, new Exact(count), mixBasis)), ...companions],
    steps,
  };
}

function line(
  { id, number, name, materialType, contentSize, unit }: Material,
  count: Exact,
  basis: Basis,
): MaterialLine {
  const quantity = count.toFixed();
  return {
    id,
    number,
    name,
    materialType,
    contentSize,
    unit,
    quantityNeeded: quantity,
    ceiledQuantity: quantity,
    basis,
  };
}
