import { routes, varietyGroupRecord } from '../api/routes/variety-groups.ts';
import { basisColumn } from './basis.ts';
import { recordResource } from './record.ts';
import { joinText } from './view.ts';

export const varietyGroups = recordResource(varietyGroupRecord, {
  routes,
  calls: (api) => api.varietyGroups,
  key: { label: "The group's id, or its name with --country", placeholder: 'GROUP', field: 'name' },
  nameOf: ({ name, countryCode, oz, ml }) =>
    `${name} in ${countryCode} (${joinText(', ', oz && `${oz} fl oz`, ml && `${ml} mL`) || 'no dose'} a bin)`,
  acrossRegions: ['countries'],
  columns: [
    { header: 'Id', text: (group) => group.id },
    { header: 'Name', text: (group) => group.name, shrinks: true },
    { header: 'Country', text: (group) => group.countryCode },
    { header: 'OZ', text: (group) => group.oz, align: 'right' },
    { header: 'ML', text: (group) => group.ml, align: 'right' },
    basisColumn,
    { header: 'Varieties', text: (group) => group.varieties.map(({ name }) => name).join(', '), shrinks: true },
  ],
  moreLines: ({ ozBasis, mlBasis }) =>
    ozBasis === mlBasis
      ? []
      : [
          { label: 'OZ basis', text: ozBasis },
          { label: 'ML basis', text: mlBasis },
        ],
});
