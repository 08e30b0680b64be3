import type { Api } from '../../api/client.ts';
import type { Assumption } from '../../api/routes/assumptions.ts';
import { assumedValueField } from '../../domain/materials/assumptions.ts';
import { isUnconfirmed } from '../../domain/materials/calculation.ts';
import { assumptionsView, assumptionText } from '../../resources/doses.ts';
import { formDialog } from '../form/layers.tsx';
import { type ListAction, type ListContext, wholeList } from '../records/description.ts';
import { eachRow } from '../records/each-row.ts';
import { openList } from '../records/list-screen.tsx';
import type { Shell } from '../shell/shell.ts';
import { paragraph } from '../text/wrap.ts';

type Item = Assumption & { id: string };

const right = 'countries.use_rates.edit';
const savedOrders = 'Saved orders keep the calculation that they have.';

const itemOf = (assumption: Assumption): Item => ({ ...assumption, id: assumption.key });
const readAll = async (api: Api): Promise<Item[]> => (await api.assumptions.list()).map(itemOf);

function change(verb: 'confirm' | 'withdraw', done: string, help: string, effect: string): ListAction<Item> {
  const confirms = verb === 'confirm';
  return eachRow({
    verb,
    done,
    help,
    right,
    effect: (items) =>
      [...items.map((item) => `${assumptionText(item)} [${item.basis}]`), `${effect} ${savedOrders}`].join('\n'),
    whyNot: ({ basis }) =>
      isUnconfirmed(basis) !== confirms && (confirms ? 'It is confirmed already.' : 'It is not confirmed.'),
    send: (api, { key, version }) => api.assumptions[verb]({ key, version }).then(itemOf),
    command: ([only, second]) =>
      only && !second ? ['assumptions', verb, only.key, ...(confirms ? ['--yes'] : [])] : undefined,
  });
}

function replaceValue(item: Item, { shell, changed }: ListContext<Item>): void {
  const { api } = shell.session;
  const { key, unit } = item;
  let { version } = item;
  shell.showDialog(
    formDialog(shell, {
      title: `Replace ${key}`,
      intro: (width) =>
        paragraph(`${assumptionText(item)} [${item.basis}]\nWhat you save counts as confirmed. ${savedOrders}`, width),
      sections: [{ fields: { value: { ...assumedValueField, label: `Value (${unit})` } } }],
      send: ({ value }) => api.assumptions.replace({ key, version, value: String(value) }),
      async reread() {
        const now = (await readAll(api)).find(({ id }) => id === key);
        if (!now || now.version === version) return undefined;
        version = now.version;
        return { value: now.value };
      },
      sent(saved) {
        changed(itemOf(saved));
        shell.done(`${key} was set to ${saved.value} ${unit}`, ['assumptions', 'replace', key, String(saved.value)]);
      },
    }),
  );
}

export function openAssumptions(shell: Shell): Promise<void> {
  // The details and each question give the meaning whole.
  const columns = assumptionsView.columns.map((column) => ({ ...column, shrinks: column.header === 'Meaning' }));
  const list = wholeList({ ...assumptionsView, columns }, readAll, {
    title: 'Dose assumptions',
    command: 'assumptions',
    history: { right: 'admin', read: (api, { key }) => api.assumptions.history({ key }) },
    actions: {
      confirmSample: change(
        'confirm',
        'confirmed',
        'Vouch for assumptions',
        'Check it against the product label first.',
      ),
      edit: {
        help: 'Replace the value',
        label: 'replace',
        right,
        writes: true,
        whyNot: ({ value }) => value === null && 'A formula can be confirmed, but not replaced.',
        onRow: replaceValue,
      },
      withdraw: change('withdraw', 'put back', 'Withdraw confirmations', 'It goes back to what planner ships.'),
    },
  });
  return openList(shell, list);
}
