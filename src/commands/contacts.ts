import { contacts } from '../resources/contacts.ts';
import { group } from './kit/command.ts';
import { recordCommands } from './kit/records/index.ts';

export default group(
  recordCommands('contacts', contacts, {
    list: '--customer 100101',
    key: '"Anna Huber" --customer 100101',
    create: '--customer 100101 --firstname Anna --lastname Huber --phone "0473 000002"',
    edit: '--phone "0473 000003"',
  }),
);
