import { can } from '../../domain/access/rights.ts';
import { roleLabels } from '../../domain/access/roles.ts';
import { type Region, regionName } from '../../domain/master-data/regions.ts';
import { joinText } from '../../resources/view.ts';
import { cellWidth, safeText, truncate } from '../../terminal/text.ts';
import { type Place, testEnvironmentOf } from '../session.ts';
import type { ShellState } from '../shell/state.ts';
import { type Spans, spread } from '../text/spans.ts';

export function regionText(region: Region | 'all'): string {
  return region === 'all' ? 'all regions' : regionName(region);
}

/** Who is working where. When the room is short, the user's name gives way. */
export function headerLine(
  { profile, readOnly }: Place,
  { account, region: chosen }: ShellState,
  width: number,
): Spans {
  const left = `${truncate(safeText(profile), 20)}${readOnly ? ' (read-only)' : ''}`;
  const region = account && regionText(can(account.role, 'menu.region') ? chosen : account.region);
  const role = account ? `${roleLabels[account.role]} · ${region} ` : 'not signed in ';
  const user = truncate(safeText(account?.username ?? ''), width - cellWidth(` planner  ${left}   · ${role}`));
  return spread(
    [
      { text: ' planner ', bold: true, inverse: true },
      { text: ` ${left}`, bold: true },
    ],
    [{ text: joinText(' · ', user, role) }],
    width,
  );
}

export function bannerLines(place: Place, width: number): Spans[] {
  const testEnvironment = testEnvironmentOf(place);
  if (!testEnvironment) return [];
  const text = ` ${testEnvironment.toUpperCase()} environment: this is not production`;
  return [[{ text: text.padEnd(width), tone: 'warning', inverse: true }]];
}
