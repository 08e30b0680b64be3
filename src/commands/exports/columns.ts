import { reportTypes, typeField } from '../../domain/exports/types.ts';
import { exportColumns } from '../../resources/exports.ts';
import { command } from '../kit/command.ts';
import { toggle } from '../kit/words.ts';

export default command({
  description:
    'The setting exports.columns.TYPE replaces the columns of a type. It lists keys, each with =HEADER if it is to ' +
    'have another header.',
  examples: [
    'planner exports columns',
    'planner exports columns --type sap',
    'planner settings set exports.columns.sap number,soldToNumber=KUNNR,materialNumber=MATNR,quantityUsed,doseBasis',
  ],
  flags: {
    type: typeField(reportTypes, { label: 'Only those that this type has now, in their order' }),
    known: toggle('With --type, all that it could have'),
  },
  prints: exportColumns,
  async run({ type, known }, { api, print }) {
    await print.list(exportColumns, [await api.exports.columns({ type, known })]);
  },
});
