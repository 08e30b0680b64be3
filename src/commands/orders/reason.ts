import type { Context } from '../kit/command.ts';
import { word } from '../kit/words.ts';

export const reasonForm = { reason: word({ label: 'Why', placeholder: 'TEXT' }) };

/** Asked once: a batch shares its reason. */
export async function reasonOf(form: { reason?: unknown }, { ask }: Context): Promise<string> {
  return String(form.reason ?? (await ask.text('Reason', { flag: '--reason' })));
}
