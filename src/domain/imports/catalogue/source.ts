import * as field from '../../field-kinds.ts';
import type { Field, Problem } from '../../fields.ts';
import { countryField } from '../../master-data/countries.ts';
import { cropField } from '../../master-data/crops.ts';
import { materialFields } from '../../master-data/materials.ts';
import { rateItemFields } from '../../master-data/use-rates.ts';
import { varietyGroupFields } from '../../master-data/varieties.ts';
import { levelField } from '../../materials/formulations.ts';
import { sampleMaterials } from '../../materials/sample-catalogue.ts';
import { digitsCell } from '../digits-cell.ts';
import { listCell } from '../list-cell.ts';
import { column, type RowOf } from '../source.ts';

const rowKinds = ['material', 'rate', 'variety group'] as const;
export type RowKind = (typeof rowKinds)[number];

const optional = <Value>(one: Field<Value>): Field<Value> => ({ ...one, required: false });
const numeric = { cells: 'number' } as const;

/** The dose that takes a rate away. */
export const noRate = '0';
const { gramsPerM3 } = rateItemFields;
const dose = field.parsed({ ...gramsPerM3, required: false }, (text): string | Problem =>
  /^0+(\.0+)?$/.test(text) ? noRate : gramsPerM3.read(text),
);

const kind = field.choice(rowKinds, {
  label: 'Kind',
  required: true,
  aliases: { 'use rate': 'rate', group: 'variety group' },
});

/** One sheet holds all three kinds of row, so that a whole catalogue goes in, or is undone, as one. */
export const catalogueList = {
  fileName: 'catalogue.xlsx',
  anyName: true,
  columns: {
    kind: column(kind, ['Kind']),
    basis: column(field.choice(['sample', 'catalogue'], { label: 'Basis' }), ['Basis']),
    number: column(digitsCell(optional(materialFields.number)), ['Material number', 'Number', 'MATNR']),
    name: column(optional(materialFields.name), ['Name']),
    materialType: column(optional(materialFields.materialType), ['Type', 'Material type']),
    contentSize: column(optional(materialFields.contentSize), ['Content', 'Content size'], numeric),
    unit: column(optional(materialFields.unit), ['Unit']),
    key: column(materialFields.key, ['Key']),
    enabled: column(materialFields.enabled, ['Enabled']),
    formulation: column(materialFields.formulation, ['Formulation']),
    countryCode: column(countryField({ label: 'Country' }), ['Country', 'Country code']),
    crop: column(cropField(), ['Crop']),
    level: column(levelField, ['Level']),
    gramsPerM3: column(dose, ['Grams per m3', 'g/m3'], numeric),
    varieties: column(listCell(field.many(field.text({ label: 'Varieties' }))), ['Varieties']),
    oz: column(varietyGroupFields.oz, ['OZ'], numeric),
    ml: column(varietyGroupFields.ml, ['ML'], numeric),
  },
  example: sampleExample(),
};
export type CatalogueRow = RowOf<typeof catalogueList>;

function sampleExample(): Record<string, string> {
  const entries = Object.entries(sampleMaterials[0] ?? {}).flatMap(([key, value]) => (value ? [[key, value]] : []));
  return { kind: 'material', ...Object.fromEntries(entries) };
}
