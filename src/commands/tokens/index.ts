import { group } from '../kit/command.ts';

export default group({
  create: { summary: 'Create a named token, and print it once', load: () => import('./create.ts') },
  list: { summary: 'List named tokens', load: () => import('./list.ts') },
  revoke: { summary: 'End a named token at once', load: () => import('./revoke.ts') },
});
