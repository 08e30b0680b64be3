import { seasons } from '../resources/seasons.ts';
import { group } from './kit/command.ts';
import { recordCommands } from './kit/records/index.ts';

export default group(
  recordCommands('seasons', seasons, {
    list: '',
    key: '2025-26',
    create: '2025-26',
  }),
);
