import { customerTypes } from '../../../../domain/master-data/customers.ts';
import { roomsIn } from '../../../db/scoped.ts';
import type { ReadContext } from '../../../handlers.ts';
import type { TemplateData } from '../../importer.ts';

export async function orderTemplate({ db, scope }: ReadContext): Promise<TemplateData> {
  const crops = await db.selectFrom('crops').select('name').orderBy('name').execute();
  const place = await roomsIn(db, scope)
    .select(['customers.number', 'rooms.name'])
    .where('rooms.enabled', '=', 1)
    .where('customers.enabled', '=', 1)
    .where('customers.type', '=', customerTypes.both)
    .where('customers.number', 'is not', null)
    .where('customers.defaultProviderId', 'is not', null)
    .orderBy('rooms.id')
    .limit(1)
    .executeTakeFirst();
  return {
    example: place?.number ? { soldTo: place.number, room: place.name } : {},
    choices: { crop: crops.map(({ name }) => name) },
  };
}
