import type { Api } from '../../api/client.ts';
import { defaultPageSize, largestPage, type PageRequest, type Sort } from '../../api/paging.ts';
import { startingRegion } from '../../domain/access/scope.ts';
import * as field from '../../domain/field-kinds.ts';
import { type Field, type Fields, type InputOf, Problem } from '../../domain/fields.ts';
import { type Region, regionName } from '../../domain/master-data/regions.ts';
import { currentSeason } from '../../domain/orders/types.ts';
import { counted } from '../../domain/text.ts';
import type { Resource } from '../../resources/view.ts';
import { type Command, command } from './command.ts';
import { readTyped } from './flags.ts';
import { toggle } from './words.ts';

/** Every list takes these. */
export const listFlags = {
  limit: field.integer({ label: 'At most this many rows', min: 1 }),
  all: toggle(`Every row; a table on a terminal otherwise shows ${defaultPageSize}`),
  count: toggle('Print only how many there are'),
};

function sortFlag<Name extends string>(sorts: readonly Name[]): Field<Sort<Name>, 'text', false> {
  const name = field.choice(sorts, { label: 'Sort by' });
  const direction = field.choice(['asc', 'desc'], { label: 'Direction' });
  return field.parsed({ label: 'Sort by', placeholder: 'FIELD[:desc]', choices: sorts }, (text) => {
    const [first, second = 'asc'] = text.split(':');
    const [by, dir] = [name.read(first), direction.read(second)];
    return by instanceof Problem ? by : dir instanceof Problem ? dir : { field: by, dir };
  });
}

interface Extras<Item> {
  examples: string[];
  description?: string;
  /** Gives the list `--numbers`, for piping into another command. */
  numberOf?(item: Item): string | number;
}

/** The `list` command of any paged resource. */
export function listCommand<Item, Filters extends Fields, SortField extends string>(
  resource: Resource<Item, Filters, SortField>,
  { numberOf, ...help }: Extras<Item>,
): Command {
  const numbers = {
    ...toggle('Print one number a line, and nothing else'),
    ...(!numberOf && { flag: false as const }),
  };
  return command({
    ...help,
    flags: { sort: sortFlag(resource.sorts), ...listFlags, numbers },
    form: resource.filters,
    filters: true,
    prints: resource,
    async run({ form, sort, limit, all, count, numbers }, { api, print }) {
      const read = readTyped(resource.filters, form);
      const widened = !read.region && resource.acrossRegions?.some((key) => key in form) && { region: 'all' };
      const request: InputOf<Filters> & PageRequest<SortField> = { ...form, ...widened, sort };
      const page = resource.page(api);
      const rows = limit ?? (print.isTerminalTable && !all && !numbers ? defaultPageSize : Infinity);
      const asked = count ? { pageSize: 1 } : ({ pageSize: pageOf(rows), total: 'capped' } as const);
      const first = count || rows !== Infinity ? await page({ ...request, ...asked }) : null;
      const batches = first && rows <= largestPage ? [first.content] : upTo(rows, page.all(request));

      let shown = first?.totalElements ?? 0;
      if (count) await print.line(String(shown));
      else if (numbers && numberOf) shown = await print.lines(batches, numberOf);
      else shown = await print.list(resource, batches);

      if (print.isClosed) return;
      const scope = await scopeText(api, resource.filters, { ...read, ...widened });
      const total = Math.max(first?.totalElements ?? 0, shown);
      // A list that ends before its limit has been counted by printing it.
      const isCapped = first?.totalCapped && shown === rows;
      const amount = counted(total, ...resource.noun).replace(' ', isCapped ? '+ ' : ' ');
      const isPart = isCapped || total > shown;
      const more = isPart && !limit ? ' Give --all for the rest.' : '';
      print.note(`${isPart ? `Showing ${shown} of ` : ''}${amount}${scope}.${more}`);
    },
  });
}

const pageOf = (rows: number): number => (rows > largestPage ? 1 : rows);

async function* upTo<Item>(limit: number, batches: AsyncIterable<Item[]>): AsyncIterable<Item[]> {
  let left = limit;
  for await (const batch of batches) {
    yield batch.slice(0, left);
    left -= batch.length;
    if (left <= 0) return;
  }
}

/** The limits that a list has without being asked, so that nobody takes it for everything. */
export async function scopeText(api: Api, filters: Fields, asked: Record<string, unknown>): Promise<string> {
  const parts: string[] = [];
  if ('region' in filters) {
    const region = (asked.region as Region | 'all' | undefined) ?? startingRegion(await api.auth.myAccount());
    const widen = asked.region ? '' : ' (--region all widens it)';
    parts.push(region === 'all' ? 'every region within your reach' : `region ${regionName(region)}${widen}`);
  }
  if ('season' in filters)
    parts.push(asked.season === 'all' ? 'every season' : `season ${asked.season ?? currentSeason}`);
  return parts.length > 0 ? ` in ${parts.join(', ')}` : '';
}
