import { type Region, regionFilter } from '../../domain/master-data/regions.ts';
import { counted } from '../../domain/text.ts';
import type { View } from '../../resources/view.ts';
import type { Context } from '../kit/command.ts';
import { scopeText } from '../kit/list.ts';

/** A short list that comes whole, and says which region it is of. */
export async function printRegional<Item>(
  view: View<Item>,
  items: Item[],
  { region, limit, count }: { region?: Region | 'all'; limit?: number; count?: boolean },
  { api, print }: Context,
): Promise<void> {
  await (count ? print.line(String(items.length)) : print.list(view, [items.slice(0, limit)]));
  print.note(`${counted(items.length, ...view.noun)}${await scopeText(api, { region: regionFilter }, { region })}.`);
}
