import { type Provider, providerRecord } from '../../api/routes/providers.ts';
import { customerFinder } from '../customers/read.ts';
import { wholeList } from '../db/paging.ts';
import type { Handlers, InputOfRoute, ReadContext } from '../handlers.ts';
import { recordHandlers } from '../records/handlers.ts';
import { required } from '../references.ts';
import { pageOfProviders, presentProviders } from './list.ts';
import { providerFinder } from './read.ts';
import { saveProvider } from './save.ts';

function everyProvider(filter: InputOfRoute<'providers', 'page'>, context: ReadContext): Promise<Provider[]> {
  return wholeList((paging) => pageOfProviders({ region: 'all', ...filter, ...paging }, context));
}

const ofCountry = (code: string | null | undefined, context: ReadContext): Promise<Provider[]> =>
  everyProvider({ countries: [code ?? ''] }, context);

export const handlers: Handlers<'providers'> = {
  ...recordHandlers({
    described: providerRecord,
    table: 'providers',
    finder: ({ db, scope }) => providerFinder(db, scope),
    present: (rows, { db }) => presentProviders(db, rows),
    page: pageOfProviders,
    save: saveProvider,
  }),

  every: (_, context) => everyProvider({}, context),
  ofRegion: (filter, context) => everyProvider(filter, context),
  ofCountry: ({ code }, context) => ofCountry(code, context),

  async ofCustomer({ code, customerId }, context) {
    const { db, scope } = context;
    const { id } = required(await customerFinder(db, scope)({ id: customerId }));
    const links = await db.selectFrom('customerProviders').select('providerId').where('customerId', '=', id).execute();
    return (await ofCountry(code, context)).filter(({ id }) => links.some(({ providerId }) => providerId === id));
  },
};
