import type { Candidate } from '../../../resources/pickers.ts';
import type { Values } from '../../form/fields.ts';
import type { Shell } from '../../shell/shell.ts';
import { openRow } from '../row-screen.ts';

// The lists lead to one another, so each is loaded when it is first asked for.

/** A record as a filter or a form holds it. `word` names it to a command. */
export function candidate(id: number, label: string, word: string | null): Candidate {
  return { label, reference: { id }, word: word ?? undefined };
}

export async function openCustomer(shell: Shell, id: number): Promise<void> {
  const { customerList } = await import('./customers.ts');
  openRow(shell, customerList(shell), await shell.session.api.customers.get({ id }));
}

export async function openRoom(shell: Shell, id: number): Promise<void> {
  const { roomList } = await import('./rooms.ts');
  openRow(shell, roomList(shell), await shell.session.api.rooms.get({ id }));
}

/** What a new record starts with, when its list is filtered by one customer. */
export function onlyCustomer({ customers }: Values): unknown {
  return Array.isArray(customers) && customers.length === 1 ? customers[0] : undefined;
}
