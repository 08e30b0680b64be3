import { crops } from '../resources/crops.ts';
import { group } from './kit/command.ts';
import { recordCommands } from './kit/records/index.ts';

export default group(
  recordCommands('crops', crops, { list: '--country IT', key: 'KIWI', create: 'KIWI', edit: '--name KIWIFRUIT' }),
);
