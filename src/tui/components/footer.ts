import type { Offer } from '../shell/offers.ts';
import { muted, type Spans, spread, widthOf } from '../text/spans.ts';

export const waitingLines: Record<'long' | 'forWrite', Spans> = {
  long: [muted(' Waiting for the service… Ctrl+C quits')],
  forWrite: [muted(' Waiting for another write, such as an import… Ctrl+C quits')],
};

function hint({ keys: [key = ''], label }: Offer): Spans {
  return [{ text: ` ${key}`, tone: 'active', bold: true }, { text: ` ${label} ` }];
}

/** The keys that would act now, as many as fit. The ways out and the help always do. */
export function footerLine(offers: Offer[], width: number): Spans {
  const enabled = offers.filter(
    (offer) =>
      offer.label && offer.keys[0] && !offer.refusal && offers.find(({ keys }) => keys[0] === offer.keys[0]) === offer,
  );
  const acting = enabled.filter(
    ({ binding: { footerSlot } }, index) =>
      !footerSlot || enabled.findIndex(({ binding }) => binding.footerSlot === footerSlot) === index,
  );
  const right = acting.filter(({ binding }) => binding.group === 'Everywhere').flatMap(hint);
  const left: Spans = [];
  for (const offer of acting.filter(({ binding }) => binding.group !== 'Everywhere')) {
    if (widthOf([...left, ...hint(offer), ...right]) > width) break;
    left.push(...hint(offer));
  }
  return spread(left, right, width);
}
