import { type Season, seasonRecord } from '../../api/routes/seasons.ts';
import { wholeCompany } from '../../domain/access/scope.ts';
import { currentSeason } from '../../domain/orders/types.ts';
import { counted, fold } from '../../domain/text.ts';
import { allOf, contains, countOf } from '../db/conditions.ts';
import { byText, readPage } from '../db/paging.ts';
import { archivedOrdersIn, ordersIn } from '../db/scoped.ts';
import type { Row } from '../db/tables.ts';
import type { Handlers } from '../handlers.ts';
import { notDeleted } from '../records/edit.ts';
import { recordHandlers } from '../records/handlers.ts';
import { seasonFinder } from './read.ts';

const present = (rows: Row<'seasons'>[]): Season[] => rows.map(({ name, version }) => ({ id: name, version, name }));

export const handlers: Handlers<'seasons'> = recordHandlers({
  described: seasonRecord,
  table: 'seasons',
  finder: ({ db }) => seasonFinder(db),
  present,

  page: (request, { db }) =>
    readPage(request, {
      matching: db.selectFrom('seasons').where(allOf(request.name && contains('nameKey', request.name))),
      select: (seasons) => seasons.selectAll(),
      id: 'id',
      sorts: { id: byText('nameKey'), name: byText('nameKey') },
      defaultSort: { field: 'id', dir: 'desc' },
      present,
    }),

  async save(edit) {
    const { name } = edit.values;
    const nameKey = name && fold(name);
    await edit.unique('name', { nameKey });
    await edit.store({ name, nameKey });
  },

  async beforeRemove({ name }, { db }) {
    if (name === currentSeason) throw notDeleted(`Every new order starts in the season ${currentSeason}.`);
    const orders = await countOf(ordersIn(db, wholeCompany).where('season', '=', name));
    if (orders > 0) throw notDeleted(`The season ${name} holds ${counted(orders, 'order')}.`);
    const archived = await countOf(archivedOrdersIn(db, wholeCompany).where('season', '=', name));
    if (archived > 0) throw notDeleted(`The season ${name} holds ${counted(archived, 'archived order')}.`);
  },
});
