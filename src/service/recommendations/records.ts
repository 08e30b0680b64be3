import type { SelectQueryBuilder } from 'kysely';
import { type Recommendation, recommendationRecord } from '../../api/routes/recommendations.ts';
import { Problem } from '../../domain/fields.ts';
import { fold } from '../../domain/text.ts';
import { storedCropFinder } from '../crops/read.ts';
import { allOf, equals, oneOf } from '../db/conditions.ts';
import { byText, readPage } from '../db/paging.ts';
import { inRegion, providersIn, type Query } from '../db/scoped.ts';
import type { Tables } from '../db/tables.ts';
import type { ReadContext } from '../handlers.ts';
import { providerFinder, providerIdsOf } from '../providers/read.ts';
import { recordHandlers } from '../records/handlers.ts';
import { rowsNamed } from '../records/matching.ts';
import { idsOf, References, theOne } from '../references.ts';

type Joined = 'providers' | 'recommendations' | 'crops';

/** A recommendation is within reach when its provider is. */
export function recommendationsIn({ db, scope }: ReadContext): Query<Joined> {
  return providersIn(db, scope)
    .innerJoin('recommendations', 'recommendations.providerId', 'providers.id')
    .innerJoin('crops', 'crops.id', 'recommendations.cropId');
}

export function withNames(query: Query<Joined>): SelectQueryBuilder<Tables, Joined, Recommendation> {
  return query
    .selectAll('recommendations')
    .select(['providers.plant as providerPlant', 'providers.name as providerName', 'crops.name as cropName']);
}

function present(rows: Recommendation[]): Recommendation[] {
  return rows.map(({ id, version, providerId, providerPlant, providerName, cropId, cropName, message }) => {
    return { id, version, providerId, providerPlant, providerName, cropId, cropName, message };
  });
}

export const recommendations = recordHandlers({
  described: recommendationRecord,
  table: 'recommendations',
  present,

  async finder(context, fixed) {
    const provider = fixed.provider ? await providerFinder(context.db, context.scope)(fixed.provider) : undefined;
    if (provider instanceof Problem) return async () => provider;
    const crop = fixed.crop ? await storedCropFinder(context.db)(fixed.crop) : undefined;
    if (crop instanceof Problem) return async () => crop;
    const query = withNames(recommendationsIn(context)).where(
      allOf(equals('providerId', provider?.id), equals('cropId', crop?.id)),
    );
    return async (reference) => {
      const rows = await rowsNamed(query, 'recommendations.id', reference, (text) => [
        provider && equals('crops.nameKey', fold(text)),
      ]);
      return theOne(reference, rows, {
        noun: typeof reference === 'string' ? 'recommendation for' : 'recommendation',
        mend: provider ? '"planner recommendations create" adds one.' : "Give a crop's name with --provider.",
      });
    };
  },

  async page(request, context) {
    const references = new References();
    const crops = await references.many('crops', request.crops, storedCropFinder(context.db));
    const providerIds = await providerIdsOf(request, references, context);
    references.refuseUnknown();
    return readPage(request, {
      matching: recommendationsIn(context).where(
        allOf(
          inRegion('providers.region', request.region, context.caller),
          oneOf('providerId', providerIds),
          oneOf('cropId', idsOf(crops)),
        ),
      ),
      select: withNames,
      id: 'recommendations.id',
      sorts: { provider: byText('providers.nameKey'), crop: byText('crops.nameKey') },
      defaultSort: { field: 'provider', dir: 'asc' },
      present,
    });
  },

  async save(edit, { db, scope }) {
    const { values } = edit;
    const providerId = (await edit.one('provider', values.provider, providerFinder(db, scope)))?.id;
    const cropId = (await edit.one('crop', values.crop, storedCropFinder(db)))?.id;
    await edit.unique('crop', { providerId, cropId }, 'This provider already has one for that crop. Edit it instead.');
    await edit.store({ providerId, cropId, message: values.message });
  },
});
