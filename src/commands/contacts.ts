import { contacts } from '../resources/contacts.ts';
import { group } from './kit/command.ts';
import { recordCommands } from './kit/records/index.ts';

export default group(
  recordCommands('contacts', contacts, {
    list: '--customer 700001',
    key: '"Hannes Müller" --customer 700001',
    create: '--customer 700001 --firstname Anna --lastname Huber --phone "0473 000002"',
    edit: '--phone "0473 000003"',
  }),
);
