import { rooms } from '../resources/rooms.ts';
import { group } from './kit/command.ts';
import { recordCommands } from './kit/records/index.ts';

export default group(
  recordCommands('rooms', rooms, {
    list: '--customer 700001',
    key: '"CA 1" --customer 700001',
    create: '--customer 700001 --name "CA 20" --volume 900',
    edit: '--volume 1300.5',
  }),
);
