import { comments } from '../resources/comments.ts';
import { group } from './kit/command.ts';
import { recordCommands } from './kit/records/index.ts';

export default group(
  recordCommands('comments', comments, {
    list: '--country IT',
    key: 'it --country IT',
    create: 'de --country AT --comment "1=Tür versiegelt"',
    edit: '--comment "2=Cella piena" --comment 3=',
  }),
);
