import { type FieldError, PlannerError, refuseIfAny } from '../domain/errors.ts';
import { Problem, type Reference } from '../domain/fields.ts';

export const mostCandidates = 10;

/** Finds the one record that a reference names, or says why there is not exactly one. */
export type Finder<Found> = (reference: Reference) => Promise<Found | Problem>;

export class Ambiguous extends Problem {}

export function theOne<Found>(
  reference: Reference,
  candidates: Found[],
  { noun, describe, mend }: { noun: string; describe?(found: Found): string; mend: string },
): Found | Problem {
  const named = typeof reference === 'string' ? `"${reference}"` : `with the id ${reference.id}`;
  const [first, second] = candidates;
  if (!first) return new Problem(`There is no ${noun} ${named}. ${mend}`);
  if (!second || !describe) return first;
  return new Ambiguous(
    `${named} fits more than one ${noun}: ${candidates.map(describe).join('; ')}. Name one of them.`,
  );
}

/** A name that was given without its place was not looked for, so nothing may say that there is no such record. */
export function placeNeeded(reference: Reference, noun: string, flag: string): Problem | undefined {
  if (typeof reference !== 'string' || idIn(reference)) return undefined;
  return new Problem(`"${reference}" is not an id. To find a ${noun} by its name, give ${flag} too.`);
}

/** For the record that a request is about: its absence is "not found", not a wrong field. */
export function required<Found>(found: Found | Problem): Found {
  if (!(found instanceof Problem)) return found;
  throw new PlannerError(found instanceof Ambiguous ? 'invalid' : 'not_found', found.message);
}

/** Resolves the references of one input, and keeps every failure so that they are reported together. */
export class References {
  readonly errors: FieldError[] = [];

  async one<Found>(field: string, reference: Reference | null | undefined, find: Finder<Found>): Promise<Found | null> {
    if (reference === null || reference === undefined) return null;
    const found = await find(reference);
    if (!(found instanceof Problem)) return found;
    this.errors.push({ field, message: found.message });
    return null;
  }

  async many<Found>(field: string, references: Reference[] | null | undefined, find: Finder<Found>): Promise<Found[]> {
    const all: Found[] = [];
    for (const reference of references ?? []) {
      const found = await this.one(field, reference, find);
      if (found !== null) all.push(found);
    }
    return all;
  }

  /** For filters: a list of nothing would hide the typo. */
  refuseUnknown(): void {
    refuseIfAny('A filter names something unknown.', this.errors);
  }
}

export function idsOf(records: { id: number }[], more?: number[] | null): number[] {
  return [...new Set([...records.map(({ id }) => id), ...(more ?? [])])];
}

/** The id that a reference holds or spells. For any other, such as the name "007", it is 0, which no record has. */
export function idIn(reference: Reference): number {
  if (typeof reference !== 'string') return reference.id;
  return /^[1-9]\d{0,8}$/.test(reference) ? Number(reference) : 0;
}
