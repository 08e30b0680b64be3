import type { Download } from '../../api/route.ts';
import { can } from '../../domain/access/rights.ts';
import { PlannerError } from '../../domain/errors.ts';
import { describedKind } from '../../domain/imports/kinds.ts';
import type { Column } from '../../domain/imports/source.ts';
import { anyOf } from '../../domain/text.ts';
import { loadCountries } from '../countries/read.ts';
import { sheetDownload } from '../exports/download.ts';
import type { InputOfRoute, ReadContext } from '../handlers.ts';
import { loadImporter } from './kinds/index.ts';

/** One of a kind's files, with every column, an example row that imports, and drop-down lists. */
export async function templateOf(
  { kind, source: asked, format }: InputOfRoute<'imports', 'template'>,
  context: ReadContext,
): Promise<Download> {
  const { sources, right } = describedKind(kind);
  const [, source] = Object.entries(sources).find(([key]) => key === (asked ?? key)) ?? [];
  if (!source) {
    throw new PlannerError('invalid', `An import of ${kind} has no such file.`, {
      errors: [{ field: 'source', message: `Give ${anyOf(Object.keys(sources))}.` }],
    });
  }
  const own = can(context.caller.role, right) ? await (await loadImporter[kind]()).template?.(context) : undefined;
  const example = { ...source.example, ...own?.example };
  const countries = [...(await loadCountries(context.db)).keys()].sort();
  const usualChoices = ({ refersTo, wire }: Column): string[] | undefined =>
    refersTo === 'countries' ? countries : wire === 'boolean' ? ['yes', 'no'] : undefined;

  const columns = Object.entries(source.columns)
    .filter(([, { unlisted }]) => !unlisted)
    .map(([key, column]) => ({
      header: column.labels[0] ?? key,
      type: column.cells ?? ('text' as const),
      entry: { choices: column.many ? undefined : (own?.choices?.[key] ?? column.choices ?? usualChoices(column)) },
      value: (row: typeof example) => row[key],
    }));
  const rows = own?.rows ?? [example];
  async function* batches(): AsyncIterable<(typeof example)[]> {
    yield rows;
  }
  const name = source.fileName.replace(/\.\w+$/, '');
  return sheetDownload({ name, format, columns, count: rows.length, batches: batches(), done: async () => undefined });
}
