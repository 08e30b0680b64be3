import { varieties } from '../resources/varieties.ts';
import { group } from './kit/command.ts';
import { recordCommands } from './kit/records/index.ts';

export default group(
  recordCommands('varieties', varieties, {
    list: '--country IT --crop APPLE',
    key: 'Gala --country IT',
    create: 'Gala --country IT --crop APPLE --code GA',
    edit: '--harvista false',
  }),
);
