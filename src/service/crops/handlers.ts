import { sql } from 'kysely';
import { type Crop, cropRecord } from '../../api/routes/crops.ts';
import { cropExists, whyCropStays } from '../../domain/master-data/crops.ts';
import { fold } from '../../domain/text.ts';
import { inPlaces, theCountry } from '../catalogue/places.ts';
import { allOf, type Condition, contains } from '../db/conditions.ts';
import { byNumber, byText, readPage } from '../db/paging.ts';
import type { Handlers, ReadContext } from '../handlers.ts';
import { notDeleted } from '../records/edit.ts';
import { recordHandlers } from '../records/handlers.ts';
import { References } from '../references.ts';
import { storedCropFinder } from './read.ts';

const present = (rows: Crop[]): Crop[] => rows.map(({ id, version, name }) => ({ id, version, name }));

/** A country has the crops that it has use rates for, even empty ones. */
async function grownIn(place: Parameters<typeof inPlaces>[1], context: ReadContext): Promise<Condition> {
  const references = new References();
  const there = await inPlaces('grown.countryCode', place, references, context);
  references.refuseUnknown();
  return sql`crops.id in (select "cropId" from "cropCountries" as grown where ${there})`;
}

async function cropsOf(place: Parameters<typeof inPlaces>[1], context: ReadContext): Promise<Crop[]> {
  const grown = await grownIn(place, context);
  return present(await context.db.selectFrom('crops').selectAll().where(grown).orderBy('nameKey').execute());
}

export const handlers: Handlers<'crops'> = {
  ...recordHandlers({
    described: cropRecord,
    table: 'crops',
    finder: ({ db }) => storedCropFinder(db),
    present,

    async page(request, context) {
      const { name, countries } = request;
      const grown = countries?.length && (await grownIn({ countries }, context));
      return readPage(request, {
        matching: context.db.selectFrom('crops').where(allOf(name && contains('nameKey', name), grown || false)),
        select: (crops) => crops.selectAll(),
        id: 'id',
        sorts: { name: byText('nameKey'), id: byNumber('id') },
        defaultSort: { field: 'name', dir: 'asc' },
        present,
      });
    },

    async save(edit) {
      const { name } = edit.values;
      const stays = edit.before && name && name !== edit.before.name && whyCropStays(edit.before.name);
      if (stays) edit.wrong({ field: 'name', message: `${stays} It cannot be renamed.` });
      const nameKey = name ? fold(name) : undefined;
      await edit.unique('name', { nameKey }, cropExists);
      await edit.store({ name, nameKey });
    },

    async beforeRemove({ name }) {
      const hint = whyCropStays(name);
      if (hint) throw notDeleted(hint);
    },
  }),

  ofCountry: async ({ code }, context) => cropsOf({ countries: [(await theCountry(code, context)).code] }, context),
  ofRegion: ({ region }, context) => cropsOf({ region }, context),
};
