import { outbox } from '../../resources/mail.ts';
import { command } from '../kit/command.ts';
import { follow } from './follow.ts';
import { mailId } from './id.ts';

export default command({
  description: 'It waits for the attempt, and fails unless every recipient has the mail.',
  examples: ['planner mail retry 1'],
  args: { id: mailId },
  prints: outbox,
  async run({ id }, context) {
    await follow(await context.api.mail.retry({ id }), context);
  },
});
