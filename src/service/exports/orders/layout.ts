import type { ExportColumnJson } from '../../../api/routes/exports.ts';
import { type ChosenColumn, keysFor, layoutOf } from '../../../domain/exports/layouts.ts';
import { type ReportType, reportTypes } from '../../../domain/exports/types.ts';
import type { Settings } from '../../../domain/settings.ts';
import type { InputOfRoute, ReadContext } from '../../handlers.ts';
import { loadSettings } from '../../settings/store.ts';
import type { ExportColumn } from '../download.ts';
import { orderColumns } from './columns.ts';
import type { Line } from './lines.ts';

const chosenFor = (type: ReportType, settings: Settings): ChosenColumn[] =>
  layoutOf(type, settings[`exports.columns.${type}`]);

function columnOf({ key, header }: ChosenColumn): ExportColumn<Line> & { type: ExportColumnJson['cells'] } {
  const usual = orderColumns[key];
  return { type: 'text', ...usual, header: header ?? usual.header };
}

export async function columnsOfType(type: ReportType, { db }: ReadContext): Promise<ExportColumn<Line>[]> {
  return chosenFor(type, await loadSettings(db)).map(columnOf);
}

/** The columns that a type has now, or all that it could have. Without a type, every known one. */
export async function listColumns(
  { type, known }: InputOfRoute<'exports', 'columns'>,
  { db }: ReadContext,
): Promise<ExportColumnJson[]> {
  const settings = await loadSettings(db);
  const layouts = reportTypes.map((each) => ({ type: each, keys: chosenFor(each, settings).map(({ key }) => key) }));
  const listed = type && !known ? chosenFor(type, settings) : keysFor(type ?? 'invoicing').map((key) => ({ key }));
  return listed.map((chosen) => {
    const { header, type: cells } = columnOf(chosen);
    const usedBy = layouts.filter(({ keys }) => keys.includes(chosen.key)).map((layout) => layout.type);
    return { key: chosen.key, header, cells, usedBy };
  });
}
