import { anyOf, didYouMean, fold } from '../text.ts';
import { weakest } from './calculation.ts';
import type { VarietyGroup } from './catalogue.ts';
import { Exact, sumText } from './exact.ts';
import type { Treatment } from './treatment-fields.ts';
import type { Worksheet } from './worksheet.ts';

const measures = {
  us: { column: 'oz', small: 'fl oz', divisor: 128, unit: 'gal', material: 'dpaGallons' },
  metric: { column: 'ml', small: 'mL', divisor: 1000, unit: 'L', material: 'dpaLitres' },
} as const;

export function varietiesOnOffer(groups: VarietyGroup[]): string[] {
  return [...new Set(groups.flatMap(({ varieties }) => varieties))];
}

function groupOf(name: string, groups: VarietyGroup[], countryCode: string): VarietyGroup | string {
  const holding = groups.filter(({ varieties }) => varieties.some((variety) => fold(variety) === fold(name)));
  const [found, second] = holding.length > 0 ? holding : groups.filter((group) => fold(group.name) === fold(name));
  if (second)
    return `"${name}" is in more than one variety group. Name the group: ${anyOf(holding.map((group) => group.name))}.`;
  const mend = didYouMean(name, varietiesOnOffer(groups)) || ' An admin adds it with "planner variety-groups".';
  return found ?? `"${name}" is in no variety group of this crop in ${countryCode}, so it has no DPA dose.${mend}`;
}

/** For a treatment that its form has passed. */
export function dpa(sheet: Worksheet, { country, values }: Treatment, groups: VarietyGroup[]): void {
  const { column, small, divisor, unit, material: key } = country.code === 'US' ? measures.us : measures.metric;
  const material = sheet.bulk(key, 'actimist', unit);
  const parts = (values.actimist?.binsSizes ?? []).flatMap(({ dpaVariety, numberBinsRoom: bins }, index) => {
    const field = `actimist.binsSizes.${index}.dpaVariety`;
    const group = groupOf(dpaVariety ?? '', groups, country.code);
    if (typeof group === 'string') return sheet.refuse(field, group) ?? [];
    const dose = new Exact(group[column] ?? 0);
    if (!dose.gt(0))
      return sheet.refuse(field, `The variety group ${group.name} has no ${column.toUpperCase()} dose.`) ?? [];
    const source = { reference: String(group.id ?? group.name), name: group.name, basis: group[`${column}Basis`] };
    const basis = weakest([sheet.basisOf('dpa'), sheet.uses({ kind: 'varietyGroup', ...source })]);
    return sheet.step(
      `DPA for ${dpaVariety}`,
      `${bins} bins × ${dose} ${small} (${group.name})`,
      dose.times(bins ?? 0),
      small,
      basis,
    );
  });
  if (!material || sheet.errors.length > 0) return;
  const amounts = parts.map(({ value }) => value);
  const formula = `${sumText(amounts)} ${small} ÷ ${divisor}`;
  const total = sheet.step(
    'DPA needed (dpa)',
    formula,
    Exact.sum(...amounts).div(divisor),
    unit,
    weakest(parts.map(({ basis }) => basis)),
  );
  sheet.dose(material, total, 3, 'actimist.binsSizes');
}
