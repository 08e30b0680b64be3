import * as z from 'zod';
import * as field from '../domain/field-kinds.ts';
import { countriesFilter, countryField } from '../domain/master-data/countries.ts';
import { regionFilter } from '../domain/master-data/regions.ts';
import type { Guard, RecordDescription, Versioned } from './records.ts';
import { type Route, route } from './route.ts';
import { readInput, whole } from './schemas.ts';

// What the routes of countries, crops, materials, rates and varieties share.

export const basisFilter = field.choice(['sample', 'catalogue'], { label: 'Basis' });
export const nameFilter = field.text({ label: 'Name', help: 'any part of it' });

export const ownCountry = countryField({ label: 'Country', flag: 'country', required: true });
export const placeFilters = {
  countries: countriesFilter,
  region: regionFilter,
};

export const byCode = readInput({ code: ownCountry });
/** The spec sends a region beside a country, which says nothing more. */
export const byCountryCode = readInput({ countryCode: ownCountry, region: regionFilter });

/** A GET route for planners. */
export function lookUpRoute<Input extends z.ZodType, Output extends z.ZodType>(
  path: string,
  summary: string,
  input: Input,
  output: Output,
): Route & { policy: Guard; effect: 'read'; input: Input; output: Output } {
  return { method: 'GET', path, summary, policy: 'planner', effect: 'read', input, output };
}

const change = z.strictObject({ id: whole, version: whole.optional() });

/** Vouches for a record's sample values as they stand. */
export function confirmRoute<Item extends Versioned>({
  noun,
  path,
  schema,
  write,
}: Pick<RecordDescription<Item>, 'noun' | 'path' | 'schema' | 'write'>): Route & {
  policy: Guard;
  effect: 'write';
  input: typeof change;
  output: z.ZodType<Item>;
} {
  const summary = `confirm ${noun[1]}`;
  return route({
    method: 'PUT',
    path: `${path}/confirm/{id}`,
    summary,
    policy: write,
    effect: 'write',
    input: change,
    output: schema,
  });
}
