import type { PrintedKind } from '../../domain/documents/kinds.ts';
import type { Handlers } from '../handlers.ts';

const printing =
  (kind: PrintedKind): Handlers<'documents'>[PrintedKind] =>
  async (input, context) =>
    (await import('./print.ts')).printOrders(kind, input, context);

export const handlers: Handlers<'documents'> = {
  checklist: printing('checklist'),
  labels: printing('labels'),
  ddt: printing('ddt'),
  summary: printing('summary'),
  attachments: async (input, context) => (await import('./attachments.ts')).attachmentsZip(input, context),
  resendChecklist: async (input, context) => (await import('./resend.ts')).resendChecklist(input, context),

  async remind({ again }, context) {
    const { remindProviders } = await import('./reminder.ts');
    return context.write((tx) => remindProviders(tx, context, again ?? false));
  },
};
