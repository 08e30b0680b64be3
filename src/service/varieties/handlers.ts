import { sql } from 'kysely';
import type { Page } from '../../api/paging.ts';
import { type Variety, varietyRecord } from '../../api/routes/varieties.ts';
import { Problem } from '../../domain/fields.ts';
import { fold } from '../../domain/text.ts';
import { inPlaces, theCountry } from '../catalogue/places.ts';
import { countryFinder } from '../countries/read.ts';
import { storedCropFinder } from '../crops/read.ts';
import { allOf, type Condition, contains, equals, hasFlag, oneOf, someOf } from '../db/conditions.ts';
import { byText, readPage } from '../db/paging.ts';
import { flag } from '../db/values.ts';
import type { Handlers, InputOfRoute, ReadContext } from '../handlers.ts';
import { notDeleted } from '../records/edit.ts';
import { recordHandlers } from '../records/handlers.ts';
import { idsOf, References } from '../references.ts';
import { presentVarieties, varietyFinder, withCropAndGroup } from './read.ts';

type Filters = InputOfRoute<'varieties', 'page'>;

async function passing(filters: Filters, context: ReadContext): Promise<Condition> {
  const { name, grouped } = filters;
  const references = new References();
  const crops = await references.many('crops', filters.crops, storedCropFinder(context.db));
  const there = await inPlaces('varieties.countryCode', filters, references, context);
  references.refuseUnknown();
  return allOf(
    there,
    oneOf('varieties.cropId', idsOf(crops)),
    name && someOf(contains('varieties.nameKey', name), equals('varieties.code', name)),
    hasFlag('varieties.harvista', filters.harvista),
    typeof grouped === 'boolean' &&
      sql`varieties.id ${sql.raw(grouped ? 'in' : 'not in')} (select "varietyId" from "groupedVarieties")`,
  );
}

async function page(request: Filters, context: ReadContext): Promise<Page<Variety>> {
  return readPage(request, {
    matching: context.db.selectFrom('varieties').where(await passing(request, context)),
    select: withCropAndGroup,
    id: 'varieties.id',
    sorts: {
      name: byText('varieties.nameKey'),
      code: byText('varieties.code', { nullable: true }),
      crop: byText('crops.nameKey'),
      country: byText('varieties.countryCode'),
    },
    defaultSort: { field: 'name', dir: 'asc' },
    present: presentVarieties,
  });
}

async function everyVariety(filters: Filters, context: ReadContext): Promise<Variety[]> {
  const varieties = withCropAndGroup(context.db.selectFrom('varieties').where(await passing(filters, context)));
  return presentVarieties(await varieties.orderBy('varieties.nameKey').orderBy('varieties.id').execute());
}

export const varietyRecords = recordHandlers({
  described: varietyRecord,
  table: 'varieties',
  async finder({ db }, { countryCode, crop: reference }) {
    const crop = reference ? await storedCropFinder(db)(reference) : undefined;
    return crop instanceof Problem ? async () => crop : varietyFinder(db, { countryCode, cropId: crop?.id });
  },
  present: presentVarieties,
  page,

  async save(edit, { db }) {
    const { before, values } = edit;
    const { name, code } = values;
    const country = await edit.one('countryCode', values.countryCode, countryFinder(db));
    const crop = await edit.one('crop', values.crop, storedCropFinder(db));
    const place = { countryCode: country?.code ?? before?.countryCode, cropId: crop?.id ?? before?.cropId };
    const nameKey = name ? fold(name) : undefined;
    await edit.unique('name', { ...place, nameKey });
    await edit.unique('code', { ...place, code });
    await edit.store({ ...place, name, nameKey, code, harvista: flag(values.harvista ?? before?.harvista !== 0) });
  },

  async beforeRemove({ groupName }) {
    if (groupName === null) return;
    throw notDeleted(`Take it out of the group ${groupName} first.`);
  },
});

export const handlers: Handlers<'varieties'> = {
  ...varietyRecords,

  ofCountry: async ({ code }, context) =>
    everyVariety({ countries: [(await theCountry(code, context)).code] }, context),
  forHarvista: ({ region, cropId }, context) =>
    everyVariety({ region, crops: [{ id: cropId }], harvista: true }, context),
};
