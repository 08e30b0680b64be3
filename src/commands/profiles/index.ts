import { group } from '../kit/command.ts';

export default group({
  list: { summary: 'List the profiles', load: () => import('./list.ts') },
  add: { summary: "Add a service, or a workspace's file", load: () => import('./add.ts') },
  use: { summary: 'Make a profile the current one', load: () => import('./use.ts') },
  remove: { summary: 'Forget a profile; its data stay', load: () => import('./remove.ts') },
});
