/** The id of the reserved customer, and of its room, provider and applicator. Higher ids are its orders'. */
export const smokeId = 2_000_000_000;

export const isSmokeOrder = (id: number): boolean => id > smokeId;

export function isSmokeCustomer(reference: unknown): boolean {
  return typeof reference === 'object' && reference !== null && 'id' in reference && reference.id === smokeId;
}

/** It takes no dose, so it can be released whatever the catalogue holds, and under `doses.strict`. */
export const smokeOrderType = 'STRELLA';

/** Older ones are forgotten. */
export const smokeOrdersKept = 100;
