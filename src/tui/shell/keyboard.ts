import { fitsTerminal } from '../components/layout.ts';
import { searchScreen } from '../screens/search.tsx';
import type { Key } from '../terminal/key-reader.ts';
import type { Shell } from './shell.ts';
import { currentOffers } from './shell-actions.ts';

const noticeableMs = 300;

/** Acts on keys strictly in order. Only Ctrl+C jumps the queue, so that a service that hangs cannot trap anyone. */
export function pressKeys(shell: Shell, keys: Key[]): void {
  if (keys.some(({ name }) => name === 'Ctrl+C')) {
    shell.dropTypedAhead();
    shell.host.quit();
    return;
  }
  for (const key of keys) shell.typedAhead.push(key);
  if (!shell.state.waiting) shell.host.work.track(drain(shell));
}

async function drain(shell: Shell): Promise<void> {
  for (let key = shell.typedAhead.shift(); key; key = shell.typedAhead.shift()) {
    try {
      const pending = act(shell, key);
      if (pending) await waitFor(shell, pending);
    } catch (error) {
      shell.fail(error);
    }
  }
}

async function waitFor(shell: Shell, pending: Promise<void>): Promise<void> {
  shell.dispatch({ type: 'waiting', waiting: 'briefly' });
  const timer = setTimeout(() => shell.dispatch({ type: 'waiting', waiting: 'long' }), noticeableMs).unref();
  await pending.finally(() => {
    clearTimeout(timer);
    shell.dispatch({ type: 'waiting', waiting: undefined });
  });
}

function act(shell: Shell, key: Key): void | Promise<void> {
  const visible = fitsTerminal(shell.state.size);
  if (visible && shell.top?.type?.(key)) return;
  if (visible && key.text && shell.dialog?.seek?.(key.text)) return;
  const searches = visible && shell.state.account && !shell.dialog && !shell.top?.type;
  if (searches && key.name === 'Paste') return shell.open(searchScreen(shell, key.text));

  const offer = currentOffers(shell).find(({ keys }) => keys.includes(key.name));
  if (!visible && offer?.name !== 'quit') return;
  if (offer?.refusal) throw offer.refusal;
  return offer?.run();
}
