import * as field from '../../domain/field-kinds.ts';
import { loggedRunView } from '../../resources/jobs.ts';
import { command } from '../kit/command.ts';

export default command({
  examples: ['planner jobs show 1'],
  args: { id: field.integer({ label: 'An id of "planner jobs runs"', placeholder: 'ID' }) },
  prints: loggedRunView,
  async run({ id }, { api, print }) {
    await print.record(loggedRunView, await api.jobs.run({ id }));
  },
});
