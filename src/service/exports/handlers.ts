import { largestPage } from '../../api/paging.ts';
import { refuseLongRange, tooManyOrders } from '../../domain/exports/link-limits.ts';
import type { Handlers } from '../handlers.ts';
import { keptFile, pageOfFiles, pageOfHistory } from './history/read.ts';
import { exportOrders } from './orders/export.ts';
import { listColumns } from './orders/layout.ts';

const ordersLink: Handlers<'exports'>['ordersLink'] = async ({ providerIds, providersIds, ...input }, context) => {
  refuseLongRange(input);
  const ids = [...(providerIds ?? []), ...(providersIds ?? [])];
  return exportOrders({ ...input, providersIds: ids }, context, tooManyOrders);
};

export const handlers: Handlers<'exports'> = {
  orders: exportOrders,
  ordersLink,
  adsLink: (input, context) => ordersLink({ ...input, type: 'ads' }, context),
  columns: listColumns,

  history: pageOfHistory,
  stats: async ({ type }, context) =>
    (await pageOfHistory({ type: type && [type], pageSize: largestPage, total: 'none' }, context)).content,
  files: pageOfFiles,
  file: keptFile,
};
