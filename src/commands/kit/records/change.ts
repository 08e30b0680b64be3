import type { Api } from '../../../api/client.ts';
import { fixedFields, type Versioned } from '../../../api/records.ts';
import type { Fields } from '../../../domain/fields.ts';
import { capitalized, counted } from '../../../domain/text.ts';
import type { RecordCalls, RecordResource } from '../../../resources/record.ts';
import { tryEach } from '../batch.ts';
import { type Command, command } from '../command.ts';
import { readText } from '../read-input.ts';
import { words } from '../words.ts';

type Calls = Required<RecordCalls<Versioned, Fields>>;

const participles = { enable: 'enabled', disable: 'disabled', remove: 'deleted' };

export function subjectOf(resource: RecordResource, item: Versioned): string {
  return `${capitalized(resource.noun[0])} ${resource.nameOf(item)}`;
}

export function changeCommand(resource: RecordResource, action: keyof typeof participles, examples: string[]): Command {
  return eachRecordCommand(resource, {
    examples,
    done: participles[action],
    asks: action === 'remove' ? 'Delete' : undefined,
    act: (api, { id }) => (resource.calls(api) as Calls)[action]({ id }),
  });
}

interface Action<Item> {
  examples: string[];
  /** The past participle: "unlocked". */
  done: string;
  /** The verb of the question, if it asks first. */
  asks?: string;
  act(api: Api, item: Item): Promise<Item>;
}

/** One action on one record or several. Several are each tried and reported, as orders are. */
export function eachRecordCommand<
  Item extends Versioned,
  Form extends Fields,
  Filters extends Fields,
  Sort extends string,
>(typed: RecordResource<Item, Form, Filters, Sort>, { examples, done, asks, act }: Action<Item>): Command {
  const resource = typed as unknown as RecordResource;
  return command({
    examples,
    args: { references: words({ ...resource.key, help: '- reads one a line from standard input' }) },
    form: fixedFields(resource.described),
    async run({ references, form }, { api, ask, print, io }) {
      const piped = references.includes('-') ? (await readText('-', io)).split(/\r?\n/) : [];
      const all = [...new Set([...references, ...piped].map((each) => each.trim()))].filter(
        (each) => each && each !== '-',
      );
      const single = references.length === 1 && references[0] !== '-' ? references[0] : undefined;
      const find = (reference: string): Promise<Versioned> => resource.calls(api).find({ ...form, reference });
      const work = async (reference: string): Promise<Versioned> => act(api, (await find(reference)) as Item);

      if (asks && all.length > 0) {
        await ask.confirm(async () =>
          single === undefined
            ? `${asks} ${counted(all.length, ...resource.noun)}?`
            : `${asks} the ${resource.noun[0]} ${resource.nameOf(await find(single))}?`,
        );
      }
      if (single === undefined) return tryEach(all, { noun: resource.noun, done, print }, work);
      print.checkFields(resource);
      const item = await work(single);
      await print.saved(resource, item, subjectOf(resource, item), done);
    },
  });
}
