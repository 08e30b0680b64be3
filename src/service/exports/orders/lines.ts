import type { MaterialLineJson } from '../../../api/doses.ts';
import type { Order } from '../../../api/order.ts';
import { isFinished } from '../../../domain/orders/status.ts';
import type { Row } from '../../db/tables.ts';

/** All that a row of an export is made from, whether its order is live or archived. */
export interface Line {
  order: Order;
  soldTo: Pick<Row<'customers'>, 'payerName' | 'payerNumber' | 'seasonPass' | 'seasonPassFrom' | 'seasonPassTo'>;
  material?: Material;
}

interface Material {
  item: MaterialLineJson;
  planned?: number;
  used?: number;
  source?: 'recorded' | 'as planned';
}

/** A row a material. An order without any still has its row, or it would go missing from the bills. */
export function byMaterial(line: Line): Line[] {
  const materials = materialsOf(line.order);
  return materials.length > 0 ? materials.map((material) => ({ ...line, material })) : [line];
}

/** Only a self-completed or imported order records what it used. Any other finished one is taken to have kept its plan. */
function materialsOf({ materialOrdersPlanned: plan, materialOrdersUsed: record, status }: Order): Material[] {
  if (record.length === 0) {
    return plan.map((item) => ({
      item,
      planned: item.ceiledQuantity,
      ...(isFinished(status) && { used: item.ceiledQuantity, source: 'as planned' }),
    }));
  }
  // A material of two batches has two rows, and its plan must not count twice.
  const left = [...plan];
  return record.map((item): Material => {
    const index = left.findIndex(({ id }) => id === item.id);
    const planned = index < 0 ? undefined : left.splice(index, 1)[0]?.ceiledQuantity;
    return { item, planned, used: item.quantityNeeded, source: 'recorded' };
  });
}
