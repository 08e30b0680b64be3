import { weakest } from './calculation.ts';
import { Exact, sumText } from './exact.ts';
import type { Treatment } from './treatment-fields.ts';
import type { Figure, Worksheet } from './worksheet.ts';

const products = { FDL: 'ecoFogFdl', PYR: 'ecoFogPyr', DPA: 'ecoFogDpa', ETH: 'ecoFogEth', TBZ: 'ecoFogTbz' } as const;
type Product = keyof typeof products;

interface FilledLine {
  position: number;
  product: Product;
  kg: string;
  bins: number;
  dose: string | null;
}

/** The lines that are dosed: those with a product, a weight and a count. */
export function filledLines({ values: { ecoFog } }: Treatment): FilledLine[] {
  return (ecoFog?.binsSizes ?? []).flatMap(
    ({ materialType, averageBushelWeight: kg, numberBinsRoom: bins, rate }, index) => {
      const product = materialType ?? ecoFog?.type;
      return product && kg && bins ? [{ position: index + 1, product, kg, bins, dose: rate ?? null }] : [];
    },
  );
}

/** For a treatment that its form has passed. */
export function ecoFog(sheet: Worksheet, treatment: Treatment): void {
  const lines = filledLines(treatment);
  const level = treatment.values.ecoFog?.ecoFogRate ?? 'LOW';

  function millilitres({ position, product, kg, bins, dose: typed }: FilledLine): Figure {
    const per = product === 'FDL' ? 400 : 1000;
    if (typed && product === 'DPA')
      sheet.warnings.push(`Line ${position} has its own dose of DPA, which is used in place of the rate ${level}.`);
    const dose = typed
      ? sheet.step(`Dose of ${product}`, `typed on line ${position}`, new Exact(typed), `mL/${per}kg`, 'manual')
      : sheet.assumed(product === 'DPA' ? `ecoFog.DPA.${level}` : `ecoFog.${product}`);
    const formula = `${bins} bins × ${kg} kg × ${dose.value} mL ÷ ${per} kg`;
    const basis = weakest([sheet.basisOf('ecoFog'), dose.basis]);
    return sheet.step(
      `${product} of line ${position}`,
      formula,
      dose.value.times(kg).times(bins).div(per),
      'mL',
      basis,
    );
  }

  for (const product of new Set(lines.map((line) => line.product))) {
    const material = sheet.bulk(products[product], 'ecoFog', 'L');
    if (!material) continue;
    const parts = lines.filter((line) => line.product === product).map(millilitres);
    const amounts = parts.map(({ value }) => value);
    const basis = weakest(parts.map((part) => part.basis));
    const total = sheet.step(
      `${product} needed (ecoFog)`,
      `${sumText(amounts)} mL ÷ 1000`,
      Exact.sum(...amounts).div(1000),
      'L',
      basis,
    );
    sheet.dose(material, total, 3, 'ecoFog.binsSizes');
  }
}
