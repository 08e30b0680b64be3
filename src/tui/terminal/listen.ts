import type { Work } from '../shell/work.ts';
import { type Key, readKeys } from './key-reader.ts';

/** How long the rest of a sequence may take to follow its escape. */
const escapeWaitMs = 25;

/** Ink's own `useInput` hands over `/100231\r` as one key, so the UI reads the keyboard itself. Returns the way to stop. */
export function listenToKeys(stdin: NodeJS.ReadStream, work: Work, press: (keys: Key[]) => void): () => void {
  let unread = '';
  let chunks = 0;

  function read(overdue: boolean): void {
    const { keys, rest } = readKeys(unread, { overdue });
    unread = rest;
    press(keys);
  }

  function receive(chunk: string): void {
    const mine = ++chunks;
    unread += chunk;
    read(false);
    if (unread) work.after(escapeWaitMs, () => (mine === chunks ? read(true) : undefined));
  }

  stdin.setEncoding('utf8').on('data', receive).resume();
  return () => stdin.off('data', receive).pause();
}
