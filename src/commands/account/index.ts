import { group } from '../kit/command.ts';

export default group({
  show: { summary: 'Show your account', load: () => import('./show.ts') },
  edit: { summary: 'Change your name or email', load: () => import('./edit.ts') },
  password: { summary: 'Change your password', load: () => import('./password.ts') },
  'forgot-password': { summary: 'Ask for a mail with a reset code', load: () => import('./forgot-password.ts') },
  'reset-password': { summary: 'Set your password with a mailed code', load: () => import('./reset-password.ts') },
});
