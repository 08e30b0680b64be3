import { group } from '../kit/command.ts';

export default group({
  create: { summary: 'Create a user', load: () => import('./create.ts') },
});
