import { type CalculationJson, calculation, type MaterialLineJson, type WorkingJson } from '../api/doses.ts';
import { type Assumption, assumption } from '../api/routes/assumptions.ts';
import { packTypes, quantityText, stepText } from '../domain/materials/calculation.ts';
import { unconfirmedText } from '../domain/materials/release.ts';
import { basisTone } from './basis.ts';
import { joinText, type Line, type Section, type View } from './view.ts';

export function materialLines(materials: MaterialLineJson[]): Line[] {
  return materials.map((line) => ({
    label: quantityText(line),
    text: joinText(
      ', ',
      `${line.name} [${line.basis ?? 'basis unknown'}]`,
      line.number && `no. ${line.number}`,
      packTypes.includes(line.materialType) && line.unit && `${line.totalContent} ${line.unit} in all`,
      line.quantityNeeded !== line.ceiledQuantity && `${line.quantityNeeded} needed`,
      line.batchNumber && `batch ${line.batchNumber}`,
    ),
    tone: basisTone(line.basis),
  }));
}

/** What `--explain` adds: each step, then each value that nobody has vouched for. */
export function explanation({ steps, unconfirmed }: WorkingJson): Section[] {
  return [
    {
      title: 'Steps',
      lines: steps.map((step, index) => ({
        label: `${index + 1}.`,
        text: stepText(step),
        tone: basisTone(step.basis),
      })),
    },
    { title: 'To confirm', lines: unconfirmed.map((value) => ({ label: '-', text: unconfirmedText(value) })) },
  ];
}

export function calculationView({ explain = false } = {}): View<CalculationJson> {
  return {
    noun: ['calculation', 'calculations'],
    schema: calculation,
    columns: [],
    details: (item) => [
      { title: 'Materials', lines: materialLines(item.materials) },
      ...(explain ? explanation(item) : []),
    ],
  };
}

export function assumptionText({ description, value, unit }: Assumption): string {
  return joinText(': ', description, joinText(' ', value, unit));
}

export const assumptionsView: View<Assumption> = {
  noun: ['assumption', 'assumptions'],
  schema: assumption,
  columns: [
    { header: 'Key', text: ({ key }) => key },
    { header: 'Basis', text: ({ basis }) => basis, tone: ({ basis }) => basisTone(basis) },
    { header: 'Value', text: ({ value, unit }) => joinText(' ', value, unit) || 'formula' },
    // Never cut: half a formula cannot be judged.
    { header: 'Meaning', text: ({ description }) => description },
  ],
};
