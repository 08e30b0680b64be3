import { group } from '../kit/command.ts';

export default group({
  list: { summary: 'List the settings with their values', load: () => import('./list.ts') },
  get: { summary: 'Print the value of one setting', load: () => import('./get.ts') },
  set: { summary: 'Change a setting', load: () => import('./set.ts') },
  unset: { summary: 'Put a setting back to its default', load: () => import('./unset.ts') },
  history: { summary: 'Show who changed the settings, and when', load: () => import('./history.ts') },
});
