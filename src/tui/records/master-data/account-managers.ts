import type { AccountManager } from '../../../api/routes/account-managers.ts';
import type { Determination } from '../../../api/routes/determinations.ts';
import { accountManagers } from '../../../resources/account-managers.ts';
import { determinations } from '../../../resources/determinations.ts';
import type { Row } from '../../state/list.ts';
import type { ListAction, ListDescription } from '../description.ts';
import { openList } from '../list-screen.tsx';
import { recordList } from '../record-list.ts';
import { candidate } from './links.ts';
import { exportAction, importAction } from './transfer.ts';

function switchTo<Item extends Row, Other extends Row>(
  many: string,
  other: () => ListDescription<Other>,
): ListAction<Item> {
  return {
    help: `Switch to the ${many}`,
    label: many,
    onList({ shell }) {
      shell.close();
      return openList(shell, other());
    },
  };
}

function determinationList(): ListDescription<Determination> {
  const any = { help: 'any, when left empty' };
  return recordList(determinations, {
    title: 'Determinations: which account manager a new order gets',
    command: 'account-managers determinations',
    form: (_, { values }) => ({
      values: { accountManager: values.accountManager },
      fields: { productType: any, soldTo: any, shipTo: any },
    }),
    actions: { otherList: switchTo('managers', accountManagerList) },
  });
}

export function accountManagerList(): ListDescription<AccountManager> {
  return recordList(accountManagers, {
    find: (text) => (/^\d+$/.test(text) ? { number: text } : { name: text }),
    form: () => ({ fields: { enabled: false } }),
    actions: {
      otherList: switchTo('determinations', determinationList),
      determinationsOf: {
        help: "List the manager's determinations",
        onRow: ({ id, name, number }, { shell }) =>
          openList(shell, determinationList(), { accountManager: candidate(id, name, number) }),
      },
      importList: importAction('account-managers'),
      exportList: exportAction('accountManagers', 'account managers'),
    },
  });
}
