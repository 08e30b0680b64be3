import { type Column, detailsOf, type View } from '../../resources/view.ts';
import { csvLine } from '../../sheets/csv-line.ts';
import { safeJson, safeText } from '../../terminal/text.ts';
import type { Globals } from '../kit/globals.ts';
import { cellOf, checkFields, leafPaths, pick, valueAt } from './fields.ts';
import { drawSections, type Surface, tableDrawer } from './table.ts';

/** Turns records into the text of one format. A list comes in batches, none of them empty, and then ends. */
interface Formatter<Item> {
  record(item: Item): string;
  batch(items: Item[], isFirst: boolean): string;
  end(isEmpty: boolean): string;
}

export function formatterFor<Item>(view: View<Item>, globals: Globals, surface: Surface): Formatter<Item> {
  const paths = globals.fields === undefined ? undefined : checkFields(view.schema, globals.fields);
  const chosen = (item: Item): unknown => (paths ? pick(item, paths) : item);

  switch (globals.format) {
    case 'json':
      return {
        record: (item) => `${safeJson(chosen(item), 2)}\n`,
        batch: (items, isFirst) => (isFirst ? '[' : ',') + safeJson(items.map(chosen), 2).slice(1, -2),
        end: (isEmpty) => (isEmpty ? '[]\n' : '\n]\n'),
      };

    case 'ndjson': {
      const record = (item: Item): string => `${safeJson(chosen(item))}\n`;
      return { record, batch: (items) => items.map(record).join(''), end: () => '' };
    }

    case 'csv': {
      const columns = paths ?? leafPaths(view.schema);
      const header = csvLine(columns);
      // A file gets the text as it is stored; a terminal must not be driven by it.
      const cell = (value: string | number | null): typeof value =>
        surface.width && typeof value === 'string' ? safeText(value) : value;
      const row = (item: Item): string =>
        csvLine(
          columns.map((path) => cell(cellOf(valueAt(item, path)))),
          { raw: globals.raw },
        );
      return {
        record: (item) => header + row(item),
        batch: (items, isFirst) => (isFirst ? header : '') + items.map(row).join(''),
        end: (isEmpty) => (isEmpty ? header : ''),
      };
    }

    case 'table': {
      const columns: Column<Item>[] =
        paths?.map((path) => ({ header: path, text: (item) => cellOf(valueAt(item, path)) })) ?? view.columns;
      const shown = paths ? { noun: view.noun, schema: view.schema, columns } : view;
      return {
        record: (item) => drawSections(detailsOf(shown, item), surface),
        batch: tableDrawer(columns, surface),
        end: () => '',
      };
    }
  }
}
