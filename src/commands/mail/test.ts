import * as field from '../../domain/field-kinds.ts';
import { outbox } from '../../resources/mail.ts';
import { command } from '../kit/command.ts';
import { follow } from './follow.ts';

export default command({
  description: 'It waits for the attempt, and fails with the reason unless the server takes the mail.',
  examples: ['planner mail test ana@example.com'],
  args: { to: field.email({ label: 'Who gets it', placeholder: 'ADDRESS' }) },
  prints: outbox,
  async run({ to }, context) {
    await follow(await context.api.mail.test({ to }), context);
  },
});
