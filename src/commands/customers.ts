import { customers } from '../resources/customers.ts';
import { group } from './kit/command.ts';
import { recordCommands } from './kit/records/index.ts';

export default group(
  recordCommands('customers', customers, {
    list: '--name muller',
    key: '700001',
    create: '--name "Obsthof Huber" --country IT --provider 4101 --number 100777',
    edit: '--sold-to-emails office@example.com,anna@example.com --block-sync',
  }),
);
