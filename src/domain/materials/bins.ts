import { lookUp } from '../field-kinds.ts';
import { type Field, Problem } from '../fields.ts';
import { Exact } from './exact.ts';
import { quantity } from './quantity.ts';

/** The spec calls these "bushel weights", but each is a whole bin in kg: a round number of pounds. */
const standardBins = [
  { label: 'Canada Wood', country: 'CA', crops: ['APPLE', 'PEAR'], kg: '408.233', lb: '900' },
  { label: 'Canada Plastic', country: 'CA', crops: ['APPLE', 'PEAR'], kg: '362.874', lb: '800' },
  { label: 'Apple Wood', country: 'US', crops: ['APPLE'], kg: '408.233', lb: '900' },
  { label: 'Apple Plastic', country: 'US', crops: ['APPLE'], kg: '453.592', lb: '1000' },
  { label: 'NEUS Apple', country: 'US', crops: ['APPLE'], kg: '362.874', lb: '800' },
  { label: 'Pear Wood', country: 'US', crops: ['PEAR'], kg: '453.592', lb: '1000' },
  { label: 'Pear Plastic', country: 'US', crops: ['PEAR'], kg: '498.9516', lb: '1100' },
];

/** Exact by definition. */
export const kgPerLb = '0.45359237';

/** The bins to choose from. Where there are none, the weight is typed. */
export function binsOnOffer(countryCode: string, crop: string | undefined): { label: string; kg: string }[] {
  return standardBins.filter(({ country, crops }) => country === countryCode && (!crop || crops.includes(crop)));
}

export function standardPounds(kg: string): string | undefined {
  return standardBins.find((bin) => bin.kg === kg)?.lb;
}

const lightestBin = 50;
const kgOfLabel = Object.fromEntries(standardBins.map(({ label, kg }) => [label, kg]));
const weight = quantity({
  label: 'Bin weight',
  help: 'the fruit in one bin in kg, or a name such as "Apple Wood"',
  places: 4,
  max: 2000,
});

export const binWeightField: Field<string, 'number', false> = {
  ...weight,
  read(raw) {
    const kg = lookUp(String(raw).trim(), kgOfLabel) ?? weight.read(raw);
    if (kg instanceof Problem || new Exact(kg).gte(lightestBin)) return kg;
    return new Problem(`must be at least ${lightestBin}: it is the weight of a whole bin in kg, not of a bushel`);
  },
};
