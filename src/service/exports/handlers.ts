import { everyPage } from '../db/paging.ts';
import type { Handlers } from '../handlers.ts';
import { pageOfOrders } from '../orders/list.ts';
import { nothingToExport, sheetDownload } from './download.ts';
import { orderColumns } from './order-columns.ts';
import { orderInputColumns } from './order-input.ts';

export const handlers: Handlers<'exports'> = {
  async orders({ type, format, allowEmpty, ...asked }, context) {
    const filter = { ...asked, region: asked.region ?? 'all', season: asked.season ?? 'all' } as const;
    const { db, release } = await context.snapshot();
    try {
      const { totalElements: count = 0 } = await pageOfOrders({ ...filter, pageSize: 1 }, { ...context, db });
      if (count === 0 && !allowEmpty) throw nothingToExport('orders');
      const columns = type === 'input' ? await orderInputColumns(filter, { ...context, db }) : orderColumns;
      const sort = { field: 'number', dir: 'asc' } as const;
      const batches = everyPage((paging) => pageOfOrders({ ...filter, ...paging, sort }, { ...context, db }));
      return sheetDownload({ name: 'orders', format, columns, count, batches, done: release });
    } catch (error) {
      await release();
      throw error;
    }
  },
};
