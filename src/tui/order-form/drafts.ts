import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { systemCode } from '../../domain/errors.ts';
import type { Session } from '../session.ts';

const draft = z.object({
  /** Names its file, and is a new order's idempotency key. */
  key: z.uuid(),
  title: z.string(),
  at: z.iso.datetime(),
  order: z.object({ id: z.number(), version: z.number() }).optional(),
  /** The keys that were edited. One that `values` lacks was reset. */
  keys: z.array(z.string()),
  values: z.record(z.string(), z.unknown()),
});
export type Draft = z.output<typeof draft>;

/** The unsaved order forms of one user on one profile. Each has a file, so two terminals never overwrite each other. */
export class Drafts {
  readonly #folder: string | undefined;

  constructor({ dataFolder, profile, account }: Session) {
    const owner = createHash('sha256').update(`${profile}\n${account.username}`).digest('hex').slice(0, 16);
    this.#folder = dataFolder && join(dataFolder, 'drafts', owner);
  }

  /** Newest first. A file that cannot be read is passed over. */
  all(): Draft[] {
    const folder = this.#folder;
    if (!folder) return [];
    const orNone = <Item>(read: () => Item[]): Item[] => {
      try {
        return read();
      } catch {
        return [];
      }
    };
    return orNone(() => readdirSync(folder))
      .filter((name) => name.endsWith('.json'))
      .flatMap((name) => orNone(() => [draft.parse(JSON.parse(readFileSync(join(folder, name), 'utf8')))]))
      .sort((a, b) => b.at.localeCompare(a.at));
  }

  /** Written at once, since a closing terminal leaves no time. Answers what went wrong, if anything. */
  keep(content: Omit<Draft, 'at'>): string | undefined {
    if (!this.#folder) return undefined;
    const file = join(this.#folder, `${content.key}.json`);
    const whole: Draft = { ...content, at: new Date().toISOString() };
    try {
      mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
      writeFileSync(`${file}.partial`, JSON.stringify(whole), { mode: 0o600 });
      renameSync(`${file}.partial`, file);
      return undefined;
    } catch (error) {
      return `Cannot keep a draft in ${this.#folder}: ${systemCode(error)}. Save before you close the terminal.`;
    }
  }

  drop(key: string): void {
    try {
      if (this.#folder) rmSync(join(this.#folder, `${key}.json`));
    } catch {
      // There was none, or it is offered once more. Neither should fail a save.
    }
  }
}
