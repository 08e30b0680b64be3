import { buffer } from 'node:stream/consumers';
import type * as z from 'zod';
import type { Request } from '../api/client.ts';
import { defaultPageSize, type Page, type PageRequest } from '../api/paging.ts';
import type { Download } from '../api/route.ts';
import { valueAt } from '../domain/objects.ts';
import { counted } from '../domain/text.ts';
import { insist } from './check.ts';

const mostFaultsShown = 3;

async function* again<Item>(items: Item[]): AsyncIterable<Item> {
  yield* items;
}

/** Reads an answer to its end, and gives it back if the contract allows it. */
export async function wholeAnswer({ route, mode, input }: Request, answer: unknown): Promise<unknown> {
  const { output } = route;
  if (output === 'file') {
    const file = answer as Download;
    return { ...file, body: again([await buffer(file.body)]) };
  }
  if (mode === 'stream') {
    const batches = [];
    for await (const content of answer as AsyncIterable<unknown>) {
      requireShape(output, { content, next: null });
      batches.push(content);
    }
    return again(batches);
  }
  requireShape(output, answer);
  if (route.paged) requireFullPage(input as PageRequest, answer as Page<unknown>);
  return answer;
}

function requireShape(schema: z.ZodType, answer: unknown): void {
  // Most schemas are used once, so compiling them would cost more than it saves.
  const issues = schema.safeParse(answer, { jitless: true }).error?.issues ?? [];
  // The same fault in every row is one fault.
  const faults = new Map<string, string>();
  for (const { path, message } of issues) {
    const place = path.join('.');
    const fault = place && valueAt(answer, place) === undefined ? 'is missing' : `is wrong (${message})`;
    const kind = `${path.filter((key) => typeof key !== 'number').join('.')} ${fault}`;
    if (!faults.has(kind)) faults.set(kind, `${place || 'the body'} ${fault}`);
  }
  const more = faults.size > mostFaultsShown ? `, and ${faults.size - mostFaultsShown} more` : '';
  const shown = [...faults.values()].slice(0, mostFaultsShown).join(', ');
  insist(faults.size === 0, `The answer breaks the contract: ${shown}${more}.`);
}

function requireFullPage(asked: PageRequest, { content, totalElements: total }: Page<unknown>): void {
  const { page = 1, pageSize = defaultPageSize, after } = asked;
  if (asked.total === 'none') return;
  insist(total !== undefined, 'The answer breaks the contract: totalElements is missing.');
  const due = Math.max(0, Math.min(pageSize, total - (page - 1) * pageSize));
  insist(
    after !== undefined || content.length === due,
    `Page ${page} holds ${counted(content.length, 'row')}, where its total of ${total} makes ${due}.`,
  );
}
