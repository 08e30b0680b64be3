import type { Api } from '../../../api/client.ts';
import type { Versioned } from '../../../api/records.ts';
import type { Fields } from '../../../domain/fields.ts';
import { confirmingText } from '../../../resources/basis.ts';
import type { RecordResource } from '../../../resources/record.ts';
import type { Entry } from '../command.ts';
import { eachRecordCommand } from './change.ts';

interface Confirm<Item> {
  summary: string;
  /** What is peculiar to this kind of record. */
  description?: string;
  examples: string[];
  call(api: Api): (change: { id: number; version: number }) => Promise<Item>;
}

/** The verb `confirm`, for a record that may hold sample values. */
export function confirmEntry<
  Item extends Versioned & { id: number },
  Form extends Fields,
  Filters extends Fields,
  Sort extends string,
>(
  resource: RecordResource<Item, Form, Filters, Sort>,
  { summary, description, examples, call }: Confirm<NoInfer<Item>>,
): Entry {
  const confirm = eachRecordCommand(resource, {
    examples,
    done: 'confirmed',
    asks: 'Vouch for',
    act: (api, { id, version }) => call(api)({ id, version }),
  });
  const described = { ...confirm, description: description ? `${confirmingText}\n\n${description}` : confirmingText };
  return { summary, load: async () => ({ default: described }) };
}
