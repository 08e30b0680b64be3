import * as field from '../../domain/field-kinds.ts';
import { customers } from '../../resources/customers.ts';
import { command } from '../kit/command.ts';

export default command({
  examples: ['planner customers show 100101'],
  args: { reference: field.text({ label: 'SAP number or exact name', placeholder: 'NUMBER' }) },
  prints: customers,
  async run({ reference }, { api, print }) {
    await print.record(customers, await api.customers.find({ reference }));
  },
});
