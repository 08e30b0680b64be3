import { outbox } from '../../resources/mail.ts';
import { command } from '../kit/command.ts';
import { mailId } from './id.ts';

export default command({
  description: 'A secret in the text, such as a reset code, is never shown.',
  examples: ['planner mail show 1'],
  args: { id: mailId },
  prints: outbox,
  async run({ id }, { api, print }) {
    await print.record(outbox, await api.mail.get({ id }));
  },
});
