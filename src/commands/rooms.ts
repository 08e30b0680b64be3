import { rooms } from '../resources/rooms.ts';
import { group } from './kit/command.ts';
import { recordCommands } from './kit/records/index.ts';

export default group(
  recordCommands('rooms', rooms, {
    list: '--customer 100101',
    key: '"CA 1" --customer 100101',
    create: '--customer 100101 --name "CA 3" --volume 900',
    edit: '--volume 1300.5',
  }),
);
