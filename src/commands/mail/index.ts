import { group } from '../kit/command.ts';

export default group({
  list: { summary: 'List the mail in the outbox, newest first', load: () => import('./list.ts') },
  show: { summary: 'Show a mail, and what became of it for each recipient', load: () => import('./show.ts') },
  retry: { summary: 'Send a mail now to those who have not got it', load: () => import('./retry.ts') },
  test: { summary: 'Check the mail settings by sending a mail', load: () => import('./test.ts') },
});
