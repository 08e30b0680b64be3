import { countries } from '../resources/countries.ts';
import { group } from './kit/command.ts';
import { recordCommands } from './kit/records/index.ts';

export default group(
  recordCommands('countries', countries, {
    list: '--region NAR',
    key: 'IT',
    edit: '--language2 de --sales-org IT01 --xedathane false',
  }),
);
