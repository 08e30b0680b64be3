import { area, needsWriting } from './binding.ts';

const writes = { disabled: needsWriting };

export const catalogueKeys = {
  ...area(
    { group: 'Catalogue' },
    {
      confirmSample: { keys: ['C'], label: 'confirm', help: 'Vouch for sample or assumed values' },
      withdraw: { keys: ['W'], label: 'withdraw', help: "Take an assumption's confirmation back" },
      countryCrops: { keys: ['c'], label: 'crops', help: 'List the crops of the country, with their use rates' },
      countryVarieties: { keys: ['v'], label: 'varieties', help: 'List the varieties of the country' },
      countryGroups: { keys: ['V'], label: 'groups', help: 'List the variety groups of the country' },
    },
  ),
  ...area(
    { group: 'Recommendations' },
    {
      editCell: { keys: ['Enter', 'e'], label: 'edit', help: 'Write the message of the cell', ...writes },
      spreadCell: { keys: ['A'], label: 'apply to others', help: 'Apply the message to other providers' },
      applyMessage: { keys: ['Enter'], label: 'apply', help: 'Apply it to the selected providers' },
      emptyCell: { keys: ['x'], label: 'delete', help: 'Delete the message of the cell' },
      findProvider: { keys: ['/'], label: 'provider', help: 'Go to a provider by its name' },
    },
  ),
};
