import { materialRecord, routes } from '../api/routes/materials.ts';
import { basisColumn } from './basis.ts';
import { recordResource } from './record.ts';
import { enabledColumn } from './view.ts';

export const materials = recordResource(materialRecord, {
  routes,
  calls: (api) => api.materials,
  key: { label: "The material's number, name or id", placeholder: 'MATERIAL' },
  nameOf: ({ number, name, contentSize, unit }) => `${number} (${name}; ${contentSize} ${unit})`,
  referenceTo: ({ number }) => number,
  warnings: ({ basis }) =>
    basis === 'sample' ? ['Its content is still a sample. "planner materials confirm" vouches for it.'] : [],
  columns: [
    { header: 'Number', text: (material) => material.number },
    { header: 'Name', text: (material) => material.name, shrinks: true },
    { header: 'Type', text: (material) => material.materialType },
    { header: 'Content', text: (material) => `${material.contentSize} ${material.unit}`, align: 'right' },
    basisColumn,
    enabledColumn,
    { header: 'Formulation', text: (material) => material.formulation, optional: true },
    { header: 'Key', text: (material) => material.key, optional: true },
  ],
  moreLines: (material) => [{ label: 'Id', text: material.id }],
});
