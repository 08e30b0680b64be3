import type { Download } from '../../../api/route.ts';
import { exportFilters } from '../../../api/routes/exports.ts';
import { can, notAllowed } from '../../../domain/access/rights.ts';
import { PlannerError } from '../../../domain/errors.ts';
import { isForBilling, orderExportTypes, rightToExport, usualType } from '../../../domain/exports/types.ts';
import { finishedCodes } from '../../../domain/orders/status.ts';
import { anyOf } from '../../../domain/text.ts';
import { countOf } from '../../db/conditions.ts';
import type { FileContext, InputOfRoute } from '../../handlers.ts';
import { exportSheet } from '../export-sheet.ts';
import { subjectOf } from '../subject.ts';
import { orderInputColumns } from './input-columns.ts';
import { columnsOfType } from './layout.ts';
import { byMaterial, type Line } from './lines.ts';
import { linesOf, sourceOf } from './source.ts';

export async function exportOrders(
  input: Partial<InputOfRoute<'exports', 'orders'>>,
  context: FileContext,
  overload?: (count: number) => PlannerError | undefined,
): Promise<Download> {
  const { role } = context.caller;
  const type = input.type ?? usualType(role);
  if (!can(role, rightToExport(type))) {
    const { message, hint } = notAllowed(role, rightToExport(type), `export orders with the type ${type}`);
    const others = orderExportTypes.filter((other) => can(role, rightToExport(other)));
    throw new PlannerError('forbidden', message, { hint: `${hint} Or choose the type ${anyOf(others)}.` });
  }
  const takesCompleted = isForBilling(type) && !input.status?.length;
  const asked = takesCompleted ? { ...input, status: [finishedCodes] } : input;
  const filter = { ...asked, region: asked.region ?? 'all', season: asked.season ?? 'all' } as const;

  return exportSheet(
    {
      type,
      name: type === 'all' ? 'orders' : `orders-${type}`,
      records: 'orders',
      subject: subjectOf(exportFilters, asked),
      emptyHint: takesCompleted ? `The type ${type} takes only completed orders, unless you give --status.` : undefined,
      overload,
      async open(snapshot) {
        const source = await sourceOf(filter, snapshot);
        const { matching } = source;
        const batches = linesOf(source, snapshot);
        return {
          count: await countOf(matching),
          columns: await (type === 'input' ? orderInputColumns(matching, snapshot) : columnsOfType(type, snapshot)),
          batches: isForBilling(type) ? aRowAMaterial(batches) : batches,
        };
      },
    },
    input,
    context,
  );
}

async function* aRowAMaterial(batches: AsyncIterable<Line[]>): AsyncIterable<Line[]> {
  for await (const lines of batches) yield lines.flatMap(byMaterial);
}
