import { users } from '../../resources/users.ts';
import { eachRecordCommand } from '../kit/records/change.ts';

export default eachRecordCommand(users, {
  examples: ['planner users unlock planner@demo.example reporter@demo.example'],
  done: 'unlocked',
  act: async (api, user) => (await api.users.unlock({ users: [user.id] }))[0] ?? user,
});
