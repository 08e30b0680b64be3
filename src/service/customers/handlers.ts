import { type Customer, customerRecord } from '../../api/routes/customers.ts';
import { recalled } from '../db/memory.ts';
import { wholeList } from '../db/paging.ts';
import type { Handlers, InputOfRoute, ReadContext } from '../handlers.ts';
import { providerFinder } from '../providers/read.ts';
import { recordHandlers } from '../records/handlers.ts';
import { required } from '../references.ts';
import { handlers as rooms } from '../rooms/handlers.ts';
import { pageOfCustomers } from './list.ts';
import { customerFinder, presentCustomers } from './read.ts';
import { saveCustomer } from './save.ts';

const standard = recordHandlers({
  described: customerRecord,
  table: 'customers',
  finder: ({ db, scope }) => customerFinder(db, scope),
  present: (rows, { db, scope }) => presentCustomers(db, scope, rows),
  page: pageOfCustomers,
  save: saveCustomer,
});

function everyCustomer(filter: InputOfRoute<'customers', 'page'>, context: ReadContext): Promise<Customer[]> {
  return wholeList((paging) => pageOfCustomers({ ...filter, ...paging, region: 'all' }, context));
}

export const handlers: Handlers<'customers'> = {
  ...standard,

  get: (input, context) => recalled(context.db, ['customer', context.scope, input], () => standard.get(input, context)),

  isEnabled: async (input, context) => (await standard.get(input, context)).enabled,

  shipToDetails: async (input, context) => ({
    ...(await standard.get(input, context)),
    rooms: await rooms.ofShipTo({ shipToId: input.id }, context),
  }),

  async ofProvider(provider, context) {
    const { id } = required(await providerFinder(context.db, context.scope)(provider));
    return everyCustomer({ providersIds: [id], enabled: true }, context);
  },

  // These two fill filters, where a disabled customer's orders must still be found.
  soldTos: ({ ids }, context) => everyCustomer({ providersIds: ids, servedAs: 'sold-to' }, context),
  shipTos: ({ ids }, context) => everyCustomer({ providersIds: ids, servedAs: 'ship-to' }, context),
};
