import { group } from '../kit/command.ts';

export default group({
  list: { summary: 'List the settings with their values', load: () => import('./list.ts') },
  set: { summary: 'Change a setting', load: () => import('./set.ts') },
});
