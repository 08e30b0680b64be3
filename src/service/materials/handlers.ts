import { theCountry } from '../catalogue/places.ts';
import { allOf, equals, hasFlag } from '../db/conditions.ts';
import type { Handlers } from '../handlers.ts';
import { confirmHandler } from '../records/confirm.ts';
import { recordHandlers } from '../records/handlers.ts';
import { materialKind, presentMaterials } from './records.ts';

export const handlers: Handlers<'materials'> = {
  ...recordHandlers(materialKind),
  confirm: confirmHandler(materialKind, (edit) => edit.store({ basis: 'catalogue' })),

  async byFormulation({ countryCode, formulationCode }, context) {
    // One catalogue serves every country.
    if (countryCode) await theCountry(countryCode, context);
    const rows = await context.db
      .selectFrom('materials')
      .selectAll()
      .where(allOf(equals('formulation', formulationCode), hasFlag('enabled', true)))
      .orderBy('nameKey')
      .orderBy('id')
      .execute();
    return presentMaterials(rows);
  },
};
