import { refuseIfAny } from '../../domain/errors.ts';
import { allOf } from '../db/conditions.ts';
import { inRegion, providersIn } from '../db/scoped.ts';
import type { Handlers } from '../handlers.ts';
import { providerFinder, providerIdsOf } from '../providers/read.ts';
import { editing } from '../records/handlers.ts';
import { idsOf, References, required } from '../references.ts';
import { recommendationFor } from './message.ts';
import { recommendations, recommendationsIn, withNames } from './records.ts';
import { notSaved, readCells, saveCells } from './save-all.ts';

export const handlers: Handlers<'recommendations'> = {
  ...recommendations,

  async forOrder({ cropId, providerId }, context) {
    required(await providerFinder(context.db, context.scope)({ id: providerId }));
    return { message: await recommendationFor(context.db, providerId, cropId) };
  },

  async board({ region }, context) {
    const { db, scope, caller } = context;
    const there = allOf(inRegion('providers.region', region, caller));
    const providers = providersIn(db, scope).select(['id', 'name', 'plant']).where(there);
    const cells = withNames(recommendationsIn(context)).where(there);
    return {
      crops: await db.selectFrom('crops').select(['id', 'name']).orderBy('nameKey').execute(),
      providers: await providers.orderBy('nameKey').orderBy('id').execute(),
      recommendations: await cells
        .orderBy('providers.nameKey')
        .orderBy('providerId')
        .orderBy('crops.nameKey')
        .execute(),
    };
  },

  saveAll: (input, context) =>
    editing(context, async (within) => saveCells(await readCells(input, within), context, within)),

  apply: ({ providers, all, ...source }, context) =>
    editing(context, async (within) => {
      const { db, scope } = within;
      const { providerId: own, cropId, message } = await recommendations.get(source, within);
      const references = new References();
      const named = await providerIdsOf({ providers }, references, within);
      if (!all && !providers?.length) {
        references.errors.push({ field: 'providers', message: 'At least one Provider must be selected' });
      }
      refuseIfAny(notSaved, references.errors);

      const { region } = required(await providerFinder(db, scope)({ id: own }));
      const neighbours = all ? await providersIn(db, scope).select('id').where('region', '=', region).execute() : [];
      const others = idsOf(neighbours, named).filter((providerId) => providerId !== own);
      return saveCells(
        others.map((providerId) => ({ providerId, cropId, message })),
        context,
        within,
      );
    }),
};
