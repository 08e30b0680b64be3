import { fixedFields } from '../../../api/records.ts';
import { recordHistory } from '../../../resources/history.ts';
import type { RecordResource } from '../../../resources/record.ts';
import { type Command, command } from '../command.ts';
import { word } from '../words.ts';

export function showCommand(resource: RecordResource, examples: string[]): Command {
  return command({
    examples,
    args: { reference: word(resource.key) },
    form: fixedFields(resource.described),
    prints: resource,
    async run({ reference, form }, { api, print }) {
      await print.record(resource, await resource.calls(api).find({ ...form, reference }));
    },
  });
}

export function historyCommand(resource: RecordResource, examples: string[]): Command {
  return command({
    examples,
    args: { reference: word(resource.key) },
    form: fixedFields(resource.described),
    prints: recordHistory,
    async run({ reference, form }, { api, print }) {
      const { id } = await resource.calls(api).find({ ...form, reference });
      const entries = await resource.calls(api).history({ id });
      await print.list(recordHistory, [entries]);
      if (entries.length === 0) print.note(`Nobody has changed this ${resource.noun[0]} by hand.`);
    },
  });
}
