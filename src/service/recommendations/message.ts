import type { Reader } from '../db/database.ts';

/** A provider's advice for a crop. The caller sees to it that the provider, or its order, is within reach. */
export async function recommendationFor(db: Reader, providerId: number, cropId: number): Promise<string | null> {
  const own = db.selectFrom('recommendations').select('message').where('providerId', '=', providerId);
  return (await own.where('cropId', '=', cropId).executeTakeFirst())?.message ?? null;
}
