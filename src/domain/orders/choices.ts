import type { Country } from '../master-data/countries.ts';
import { programmes } from '../materials/programmes.ts';
import { anyOf } from '../text.ts';
import { type FeatureName, type Place, shows } from './features.ts';
import type { OrderValues } from './input.ts';
import { type Sequence, type SpecialProcess, sequences } from './lists.ts';
import { harvistaTypes, type OrderType, typesOfCountry } from './types.ts';

/** The type that the form's two switches make of the chosen one. */
export function renamedType({ type = null, selfApplication, isHarvistaMaintenance }: OrderValues): OrderType | null {
  if (type === 'HARVISTA' && isHarvistaMaintenance) return 'HARVISTA_MAINTENANCE_SERVICE';
  if (selfApplication && (type === 'SMARTFRESH' || type === 'HARVISTA')) return `${type}_SELF_APPLICATION`;
  return type;
}

/** The type that a country forces on a new order: it has only the other of SmartFresh and Harvista. */
export function forcedType(type: OrderType, country: Country): OrderType | undefined {
  const other = type === 'SMARTFRESH' ? 'HARVISTA' : type === 'HARVISTA' ? 'SMARTFRESH' : undefined;
  const offered = typesOfCountry(country);
  return other && !offered.includes(type) && offered.includes(other) ? other : undefined;
}

/** Why the crop list leaves a crop out, if it does. */
export function cropRefusal(crop: string, { type, country }: Place): string | undefined {
  const isHarvista = harvistaTypes.includes(type);
  const only = (crops: string[], orders: string): string | undefined =>
    crops.includes(crop) ? undefined : `${orders} are only for ${anyOf(crops)}.`;
  const treated = programmes[type].crops;
  if (treated) return only(treated, `${type} orders`);
  if (isHarvista)
    return country.code === 'TR' ? only(['APPLE', 'PEAR', 'CHERRY'], 'In TR, HARVISTA orders') : undefined;
  if (crop === 'CHERRY') return 'CHERRY is only for HARVISTA orders.';
  return crop === 'BLUEBERRY' && country.code === 'US'
    ? 'In the US, BLUEBERRY is only for HARVISTA orders.'
    : undefined;
}

export const sequenceFeatures: Partial<Record<Sequence, FeatureName>> = {
  THIRD: 'sequenceThird',
  REAPP: 'reapp',
  FULL: 'fullOrProrata',
  PRORATA: 'fullOrProrata',
};

export function sequencesOf(place: Place): Sequence[] {
  return sequences.filter((sequence) => !sequenceFeatures[sequence] || shows(sequenceFeatures[sequence], place));
}

export function usualSequence(country: Pick<Country, 'code'> | null): Sequence | null {
  return country?.code === 'US' ? 'FIRST' : null;
}

/** Whether a sequence follows another order. */
export const parentOfSequence: Partial<Record<Sequence, 'required' | 'optional'>> = {
  SECOND: 'required',
  THIRD: 'required',
  REAPP: 'optional',
};

export function specialProcessOf(type: OrderType): SpecialProcess {
  return type === 'HARVISTA_MAINTENANCE_SERVICE' ? 'MAINTENANCE_SERVICE' : 'DROP_OFF';
}
