import { users } from '../../resources/users.ts';
import { group } from '../kit/command.ts';
import { recordCommands } from '../kit/records/index.ts';

export default group({
  ...recordCommands('users', users, {
    list: '--role plannerApplicator --provider 4101',
    key: 'planner@demo.example',
    edit: '--role planner --provider 4101',
  }),
  create: { summary: 'Create a user', load: () => import('./create.ts') },
  unlock: { summary: 'Unlock users who were blocked by wrong passwords', load: () => import('./unlock.ts') },
  'set-password': { summary: "Set a user's password", load: () => import('./set-password.ts') },
  roles: { summary: 'Show which role holds which right', load: () => import('./roles.ts') },
});
