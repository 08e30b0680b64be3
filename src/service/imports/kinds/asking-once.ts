import type { Reference } from '../../../domain/fields.ts';
import { remembered } from '../../../domain/remembered.ts';
import type { Finder } from '../../references.ts';

/** For records that many rows name, and that the import does not rename. */
export function askingOnce<Found>(find: Finder<Found>): Finder<Found> {
  return remembered(find, (reference: Reference) => JSON.stringify(reference));
}
