import { PlannerError } from '../domain/errors.ts';
import { counted } from '../domain/text.ts';

const pageSize = 200;

export interface NumberedPage<Row> {
  content: Row[];
  totalElements: number;
}

/**
 * A whole list from a service that has no snapshot to give it from. Pages shift when records come and go meanwhile:
 * a row that comes twice is dropped, and the list fails where one may have been passed over.
 */
export async function* pageByPage<Row extends { id: unknown }>(
  read: (paging: { page: number; pageSize: number }) => Promise<NumberedPage<Row>>,
): AsyncIterable<Row[]> {
  const seen = new Set<unknown>();
  let [received, firstTotal, total] = [0, 0, 0];
  for (let page = 1; page === 1 || received < total; page++) {
    const { content, totalElements } = await read({ page, pageSize });
    if (totalElements < total) throw notWhole('The list changed while its pages were read.');
    total = totalElements;
    if (page === 1) firstTotal = total;
    if (content.length === 0) break;
    received += content.length;
    const fresh = content.filter(({ id }) => !seen.has(id) && seen.add(id));
    if (fresh.length > 0) yield fresh;
  }
  if (seen.size < firstTotal)
    throw notWhole(`The service counts ${counted(firstTotal, 'row')}, but its pages gave ${seen.size}.`);
}

function notWhole(why: string): PlannerError {
  return new PlannerError('conflict', `${why} Rows may be missing.`, { hint: 'Run the command again.' });
}
