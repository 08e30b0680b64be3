import { type AccountManager, accountManagerRecord } from '../../api/routes/account-managers.ts';
import { sapNumber } from '../../domain/master-data/customers.ts';
import { counted, fold } from '../../domain/text.ts';
import { allOf, contains, countOf, equals, hasFlag } from '../db/conditions.ts';
import { byNumber, bySapNumber, byText, readPage, wholeList } from '../db/paging.ts';
import type { Row } from '../db/tables.ts';
import { flag } from '../db/values.ts';
import type { Handlers } from '../handlers.ts';
import { notDeleted } from '../records/edit.ts';
import { recordHandlers } from '../records/handlers.ts';
import { accountManagerFinder } from './read.ts';

export function presentAccountManagers(rows: Row<'accountManagers'>[]): AccountManager[] {
  return rows.map(({ id, version, number, name, email, enabled }) => {
    return { id, version, number, name, email, enabled: enabled === 1 };
  });
}

export const accountManagerRecords = recordHandlers({
  described: accountManagerRecord,
  table: 'accountManagers',
  finder: ({ db }) => accountManagerFinder(db),
  present: presentAccountManagers,

  page: (request, { db }) =>
    readPage(request, {
      matching: db
        .selectFrom('accountManagers')
        .where(
          allOf(
            request.name && contains('nameKey', request.name),
            request.number && equals('number', sapNumber(request.number)),
            hasFlag('enabled', request.enabled),
          ),
        ),
      select: (managers) => managers.selectAll(),
      id: 'id',
      sorts: { name: byText('nameKey'), number: bySapNumber('number'), id: byNumber('id') },
      defaultSort: { field: 'name', dir: 'asc' },
      present: presentAccountManagers,
    }),

  async save(edit) {
    const { number, name, email, enabled } = edit.values;
    await edit.unique('number', { number });
    const nameKey = name ? fold(name) : undefined;
    await edit.store({ number, name, nameKey, email, enabled: flag(enabled ?? edit.before?.enabled !== 0) });
  },

  async beforeRemove({ id, name }, { db }) {
    const count = await countOf(db.selectFrom('determinations').where('accountManagerId', '=', id));
    if (count === 0) return;
    throw notDeleted(
      `${name} has ${counted(count, 'determination')}. Delete or change those first, or disable the account manager.`,
    );
  },
});

export const handlers: Handlers<'accountManagers'> = {
  ...accountManagerRecords,
  every: (_, context) => wholeList((paging) => accountManagerRecords.page(paging, context)),
};
