import { users } from '../../resources/users.ts';
import { eachRecordCommand } from '../kit/records/change.ts';

export default eachRecordCommand(users, {
  examples: ['planner users unlock ana@example.com bo@example.com'],
  done: 'unlocked',
  act: async (api, user) => (await api.users.unlock({ users: [user.id] }))[0] ?? user,
});
