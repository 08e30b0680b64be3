import type { RateItem } from '../../api/routes/rate-items.ts';
import type { Formulation } from '../../domain/materials/formulations.ts';
import type { Handlers, ReadContext } from '../handlers.ts';
import { confirmHandler } from '../records/confirm.ts';
import { recordHandlers } from '../records/handlers.ts';
import { presentRateItems, rateItemKind } from './records.ts';

const itemsOf =
  (...formulations: Formulation[]) =>
  async (_: unknown, context: ReadContext): Promise<RateItem[]> => {
    const items = context.db.selectFrom('rates').selectAll().where('formulation', 'in', formulations);
    return presentRateItems(await items.orderBy('nameKey').orderBy('id').execute(), context);
  };

export const handlers: Handlers<'rateItems'> = {
  ...recordHandlers(rateItemKind),
  confirm: confirmHandler(rateItemKind, (edit) => edit.store({ basis: 'catalogue' })),
  pouches: itemsOf('POUCHES'),
  proTabs: itemsOf('PROTABS_YELLOW', 'PROTABS_PINK'),
  smartTabs: itemsOf('SMARTTABS'),
};
