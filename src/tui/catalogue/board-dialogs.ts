import { recommendationFields } from '../../domain/master-data/recommendations.ts';
import { characterCount, counted } from '../../domain/text.ts';
import { savedCellsText } from '../../resources/recommendations.ts';
import { joinText } from '../../resources/view.ts';
import { confirmDialog } from '../dialogs/confirm.ts';
import { formDialog } from '../form/layers.tsx';
import { keyOf } from '../keys.ts';
import { type ListContext, wholeList } from '../records/description.ts';
import { openList } from '../records/list-screen.tsx';
import type { Dialog } from '../shell/layers.ts';
import { muted } from '../text/spans.ts';
import { paragraph } from '../text/wrap.ts';
import { type Board, type Cell, cellName, providerText } from './board.ts';

const wordsOf = (verb: string, { crop, provider }: Cell): string[] => [
  'recommendations',
  verb,
  crop.name,
  '--provider',
  provider.plant,
];

export function messageDialog(board: Board, opened: Cell): Dialog {
  const { shell } = board;
  let cell = opened;
  return formDialog(shell, {
    title: `Recommendation for ${cellName(cell)}`,
    values: { message: cell.message },
    sections: ({ message }) => [
      {
        fields: { message: recommendationFields.message },
        // The field shows only the end of a long message.
        lines: (width) => [
          [],
          ...paragraph(String(message ?? ''), width),
          [muted(counted(characterCount(String(message ?? '')), 'character'))],
        ],
      },
    ],
    send: ({ message }) => board.save([cell], String(message)),
    async reread() {
      const now = board.cell(cell.provider, cell.crop);
      if (now.version === cell.version) return undefined;
      cell = now;
      return { message: now.message };
    },
    sent(_, { model }) {
      const words = [...wordsOf(cell.message ? 'edit' : 'create', cell), '--message', String(model.values.message)];
      shell.done(`The recommendation for ${cellName(cell)} was saved`, words);
    },
  });
}

export function emptyDialog(board: Board, cell: Cell): Dialog {
  const { shell } = board;
  async function confirm(): Promise<void> {
    await board.save([cell], '');
    shell.done(`The recommendation for ${cellName(cell)} was deleted`, [...wordsOf('delete', cell), '--yes']);
  }
  return confirmDialog(shell, {
    title: `Delete the recommendation for ${cellName(cell)}?`,
    text: cell.message,
    confirm,
  });
}

type Target = Cell & { id: number };

/** Lists the other providers, with what each has now for the crop, to select those that get this message. */
export function openSpread(board: Board, from: Cell): Promise<void> {
  const { shell } = board;
  const { crop, message } = from;

  function apply(targets: Target[], list: ListContext<Target>): void {
    const screen = shell.top;
    const lost = targets.filter((each) => each.message && each.message !== message).length;
    async function confirm(): Promise<void> {
      const counts = await board.save(targets, message).finally(list.refresh);
      const to = targets.map(({ provider }) => provider.plant).join();
      shell.close(screen);
      shell.done(`The board was ${savedCellsText(counts)}`, [...wordsOf('apply', from), '--to', to, '--yes']);
    }
    const text = joinText('\n', message, lost > 0 && `It replaces ${counted(lost, 'other message')}.`);
    const title = `Apply it to ${counted(targets.length, 'provider')}, for ${crop.name}?`;
    shell.showDialog(confirmDialog(shell, { title, text, confirm }));
  }

  const others = async (): Promise<Target[]> =>
    board.state.providers
      .filter(({ id }) => id !== from.provider.id)
      .map((provider) => ({ ...board.cell(provider, crop), id: provider.id }));
  const list = wholeList(
    {
      noun: ['provider', 'providers'],
      columns: [
        { header: 'Provider', text: ({ provider }) => providerText(provider), shrinks: true },
        { header: 'Its message now', text: (target) => target.message, shrinks: true },
      ],
    },
    others,
    {
      title: `Apply the message to other providers · ${keyOf('selectAll')} selects all, or none`,
      nameOf: ({ provider }) => providerText(provider),
      advice: 'The board has no other provider.',
      actions: { applyMessage: { help: 'Apply the message to the selected providers', writes: true, onRows: apply } },
    },
  );
  return openList(shell, list);
}
