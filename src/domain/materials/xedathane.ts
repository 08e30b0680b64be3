import { Exact } from './exact.ts';
import { capacityOf, type Treatment } from './treatment-fields.ts';
import type { Worksheet } from './worksheet.ts';

/** For a treatment that its form has passed. */
export function xedathane(sheet: Worksheet, treatment: Treatment): undefined {
  const {
    xedathaneRate: rate,
    xedathaneCapacityNotUsed: topsUp,
    xedathanePercentageToBeUsed: percent,
  } = treatment.values;
  const estimate = new Exact(treatment.values.xedathaneEstimatedTons ?? 0);
  const capacity = capacityOf(treatment);
  const unused = new Exact(capacity?.amount ?? 0).minus(estimate);
  if (capacity?.inTons && unused.lt(0)) {
    const overfull = `${estimate} tons are more than the room's capacity of ${capacity.amount}. Check both.`;
    if (topsUp) return sheet.refuse('xedathaneEstimatedTons', overfull);
    sheet.warnings.push(overfull);
  }
  const material = sheet.bulk('xedathane', 'xedathaneRate');
  if (!material) return;

  const tons = topsUp ? estimate.plus(unused.times(percent ?? 0).div(100)) : estimate;
  if (topsUp)
    sheet.step('Tons to dose', `${estimate} + ${percent}% × (${capacity?.amount} − ${estimate})`, tons, 't', 'spec');
  const amount = sheet.step(
    'Product needed',
    `${rate} ${material.unit}/t × ${tons} t`,
    tons.times(rate ?? 0),
    material.unit,
    'spec',
  );
  sheet.dose(material, amount, 1, 'xedathaneRate');
}
