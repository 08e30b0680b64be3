import { command } from '../kit/command.ts';
import { delivered } from '../mail/follow.ts';
import { eachOrder, orderNumbers, selectOrders } from './each-order.ts';

export default command({
  description:
    'It goes to the email lists that the customer and the provider have now. The command waits for the attempt, and fails unless every recipient has the mail. Without a mail server, the mail stays in the outbox.',
  examples: ['planner orders resend-checklist 100001'],
  args: { numbers: orderNumbers },
  async run({ numbers }, context) {
    const { api, print } = context;
    const selection = await selectOrders(numbers, context);
    const hasServer = async (): Promise<boolean> =>
      (await api.settings.list({})).some(({ key, isSet }) => key === 'mail.host' && isSet);
    // Whoever may not read the settings may not resend either, and is told that instead.
    const sends = await hasServer().catch(() => true);
    await eachOrder(selection, sends ? 'mailed again' : 'put in the outbox', context, async (id) => {
      const { mailId, ...order } = await api.documents.resendChecklist({ id });
      if (!sends || print.isDryRun) return order;
      await delivered(await api.mail.get({ id: mailId }), context);
      return { ...order, emailSent: true };
    });
  },
});
