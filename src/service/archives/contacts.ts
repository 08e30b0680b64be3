import type { Download } from '../../api/route.ts';
import { inArchive } from '../../domain/archives/archive.ts';
import { countOf, isAmong } from '../db/conditions.ts';
import { fromJson, inBatches } from '../db/values.ts';
import { exportSheet } from '../exports/export-sheet.ts';
import { type ContactLine, contactColumns } from '../exports/records/contacts.ts';
import type { FileContext, InputOfRoute, ReadContext } from '../handlers.ts';
import { idsOf } from '../references.ts';
import { keptContacts } from './lists.ts';
import { archiveById } from './read.ts';

async function* linesOf(archiveId: number, context: ReadContext): AsyncIterable<ContactLine[]> {
  for (const ids of inBatches(idsOf(await keptContacts(context, archiveId).select('id').orderBy('id').execute()))) {
    const kept = context.db.selectFrom('archivedRecords').select('content').where(isAmong('id', ids));
    yield (await kept.orderBy('id').execute()).map(({ content }) => fromJson<ContactLine>(content));
  }
}

export async function exportContacts(
  { archiveId, ...options }: InputOfRoute<'archives', 'contacts'>,
  context: FileContext,
): Promise<Download> {
  const { id, name } = await archiveById(context, archiveId);
  const open = async (within: ReadContext) => ({
    count: await countOf(keptContacts(within, id)),
    columns: contactColumns,
    batches: linesOf(id, within),
  });
  const emptyHint = "The archive's customers had none.";
  const described = { type: 'contacts', name: 'contacts', records: 'contacts', subject: inArchive(name) } as const;
  return exportSheet({ ...described, emptyHint, open }, options, context);
}
