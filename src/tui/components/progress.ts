import { counted } from '../../domain/text.ts';
import { joinText } from '../../resources/view.ts';
import { bold, muted, type Spans } from '../text/spans.ts';

const barWidth = 30;

export const processing = 'Processing, please wait...';

/** Empty while there is no total, and full once an estimated one is passed. */
export function progressBar(done: number, total: number): Spans {
  const filled = total > 0 ? Math.min(barWidth, Math.floor((barWidth * done) / total)) : 0;
  return [{ text: '█'.repeat(filled), tone: 'active' }, muted('░'.repeat(barWidth - filled))];
}

export function progressLine(
  { tried, total, failed }: Record<'tried' | 'total' | 'failed', number>,
  noun: [string, string],
): Spans {
  const place = `${counted(tried, 'of', 'of')} ${counted(total, ...noun)}`;
  return [
    ...progressBar(tried, total),
    bold(` ${joinText(', ', place, failed > 0 && counted(failed, 'failed', 'failed'))}`),
  ];
}
