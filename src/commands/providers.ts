import { providers } from '../resources/providers.ts';
import { group } from './kit/command.ts';
import { recordCommands } from './kit/records/index.ts';

export default group(
  recordCommands('providers', providers, {
    list: '--region all',
    key: '4101',
    create: '--plant 4109 --name "Service Tirol" --country AT',
    edit: '--serves IT,AT --emails office@example.com',
  }),
);
