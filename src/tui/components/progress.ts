import { counted } from '../../domain/text.ts';
import { joinText } from '../../resources/view.ts';
import { bold, muted, type Spans } from '../text/spans.ts';

const barWidth = 30;

export const processing = 'Processing, please wait...';

export function progressLine(
  { tried, total, failed }: Record<'tried' | 'total' | 'failed', number>,
  noun: [string, string],
): Spans {
  const filled = Math.floor((barWidth * tried) / total);
  const place = `${counted(tried, 'of', 'of')} ${counted(total, ...noun)}`;
  return [
    { text: '█'.repeat(filled), tone: 'active' },
    muted('░'.repeat(barWidth - filled)),
    bold(` ${joinText(', ', place, failed > 0 && counted(failed, 'failed', 'failed'))}`),
  ];
}
