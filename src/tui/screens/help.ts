import { joinText, type Line } from '../../resources/view.ts';
import { detailLines } from '../components/details.ts';
import type { Screen } from '../shell/layers.ts';
import type { Offer } from '../shell/offers.ts';
import type { Shell } from '../shell/shell.ts';
import type { Spans } from '../text/spans.ts';
import { textScreen } from './text.tsx';

const keysWidth = 12;

function linesOf({ keys, binding, refusal }: Offer): Line[] {
  return [
    { label: (keys.join(' ') || 'palette').padEnd(keysWidth), text: binding.help },
    { label: '', text: refusal && `Disabled: ${joinText('\n', refusal.message, refusal.hint)}`, tone: 'warning' },
  ];
}

function helpLines(offers: Offer[], width: number): Spans[] {
  // An order has many actions, of which few apply at a time. Those that do come first.
  const groupOf = ({ binding, refusal }: Offer): string => (refusal ? 'Not now' : binding.group);
  const groups = [...new Set(offers.toSorted((a, b) => Number(!!a.refusal) - Number(!!b.refusal)).map(groupOf))];
  const sections = groups.map((title) => ({
    title,
    lines: offers.filter((offer) => groupOf(offer) === title).flatMap(linesOf),
  }));
  // Here the labels are keys, which are what the reader is looking for.
  return detailLines(sections, width).map((line) =>
    line.map((span) => (span.tone === 'muted' ? { ...span, tone: 'active' } : span)),
  );
}

/** The keys of the screen that it was opened from. */
export function helpScreen(shell: Shell, offered: Offer[]): Screen {
  const offers = offered.filter(({ keys, binding }) => keys.length > 0 || binding.keys.length === 0);
  const screen = textScreen(shell, 'Keys', (width) => helpLines(offers, width));
  return { ...screen, actions: () => ({ ...screen.actions(), help: () => shell.close() }) };
}
