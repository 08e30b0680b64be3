import { regionName } from '../../domain/master-data/regions.ts';
import { filledOf, type OrderInput, orderKeys } from '../../domain/orders/input.ts';
import { typesOfRegion } from '../../domain/orders/types.ts';
import { counted } from '../../domain/text.ts';
import { choiceDialog } from '../dialogs/choice.ts';
import { pickDialog } from '../dialogs/pick.ts';
import type { Values } from '../form/fields.ts';
import type { Shell } from '../shell/shell.ts';
import { ranked } from '../text/match.ts';
import { type Draft, Drafts } from './drafts.ts';
import { OrderEditor, readStored, type Start } from './editor.ts';
import { providersOnOffer } from './pickers.ts';
import { orderFormScreen } from './screen.ts';
import { namedRecords } from './values.ts';

async function onlyProvider(shell: Shell): Promise<Start['onlyProvider']> {
  const providers = await providersOnOffer(shell, '');
  return providers.length === 1 ? providers[0] : undefined;
}

async function open(shell: Shell, start: Start, draft?: Draft): Promise<void> {
  const editor = new OrderEditor(shell, start, (each) => orderFormScreen(shell, each));
  if (draft) editor.resume(draft);
  await editor.model.settled();
  shell.open(editor.screen);
}

async function openNew(shell: Shell, preset: OrderInput, draft?: Draft): Promise<void> {
  const [only, filled] = await Promise.all([onlyProvider(shell), shell.session.api.orderForm.fill(preset)]);
  const given: Values = filledOf(preset, orderKeys);
  const named = Object.entries(namedRecords(filled)).filter(([key]) => key in given);
  const isOpen = !given.soldTo && !draft?.values.soldTo;
  const values = { ...(only && isOpen && { provider: only }), ...given, ...Object.fromEntries(named) };
  await open(shell, { values, onlyProvider: only, key: draft?.key }, draft);
}

export function startNewOrder(shell: Shell, preset: OrderInput): void | Promise<void> {
  if (preset.type) return openNew(shell, preset);
  const region = shell.state.region === 'all' ? shell.session.account.region : shell.state.region;
  const types = typesOfRegion(region);
  const dialog = pickDialog(shell, {
    title: `New order in ${regionName(region)}`,
    prompt: 'Type:',
    empty: () => 'No type of this region has such a name.',
    rows: (text) =>
      ranked(text, types, (type) => [type]).map((type) => ({
        line: [{ text: type }],
        take: () => openNew(shell, { ...preset, type }),
      })),
  });
  shell.showDialog(dialog);
}

export async function startEdit(shell: Shell, id: number, draft?: Draft): Promise<void> {
  const [only, stored] = await Promise.all([onlyProvider(shell), readStored(shell, id)]);
  await open(shell, { ...stored, onlyProvider: only, key: draft?.key }, draft);
  if (draft?.order && draft.order.version !== stored.order.version) {
    shell.warn(`Order ${stored.order.number} has changed since. What you typed is on top of it as it is now.`);
  }
}

export function chooseDraft(shell: Shell, drafts: Draft[]): void {
  const resume = (draft: Draft): Promise<void> =>
    draft.order ? startEdit(shell, draft.order.id, draft) : openNew(shell, { type: String(draft.values.type) }, draft);
  function discard(): void {
    for (const { key } of drafts) new Drafts(shell.session).drop(key);
    shell.done(`Discarded ${counted(drafts.length, 'draft')}`);
  }
  const when = (at: string): string => new Date(at).toLocaleString('sv').slice(0, 16);
  const them = drafts.length > 1 ? 'them' : 'it';
  shell.showDialog(
    choiceDialog(shell, 'Not saved last time', [
      ...drafts.map((draft) => ({ label: `Continue ${draft.title}`, note: when(draft.at), take: () => resume(draft) })),
      { label: `Keep ${them} for the next start`, take() {} },
      { label: `Discard ${them}`, take: discard },
    ]),
  );
}
