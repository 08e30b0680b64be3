import type { Order, OrderFile } from '../../../api/order.ts';
import type { Download } from '../../../api/route.ts';
import { PlannerError } from '../../../domain/errors.ts';
import { hasCompletedChecklist } from '../../../domain/orders/actions.ts';
import { endingOf } from '../../../domain/orders/files.ts';
import { counted } from '../../../domain/text.ts';
import { kindLabels, sizeText } from '../../../resources/order-files.ts';
import { joinText } from '../../../resources/view.ts';
import type { Shell } from '../../shell/shell.ts';
import { choiceDialog } from '../choice.ts';
import { saveDialog } from '../save.ts';

/** The files of an order, live or archived. */
export interface FileSource {
  order: Order;
  list(): Promise<OrderFile[]>;
  checklist(): Promise<Download>;
  zip(): Promise<Download>;
  file(id: number): Promise<Download>;
  /** The command that downloads `what`, up to the order's number. */
  words(what: string): string[];
}

export function liveFiles({ session: { api } }: Shell, order: Order): FileSource {
  const { id, number } = order;
  return {
    order,
    list: () => api.orderFiles.list({ id }),
    checklist: () => api.orderFiles.checklist({ id }),
    zip: () => api.documents.attachments({ orderId: id }),
    file: (attachmentId) => api.orderFiles.download({ id, attachmentId }),
    words: (what) => ['orders', 'download', what, String(number)],
  };
}

/** An uploaded checklist may be a photo, and its file should end as one. */
export async function saveChecklist(shell: Shell, { order, list, checklist, words }: FileSource): Promise<void> {
  const uploaded = (await list()).find(({ kind }) => kind === 'checklist');
  shell.showDialog(
    saveDialog(shell, {
      title: `Download the completed checklist of order ${order.number}`,
      intro: uploaded
        ? `The uploaded ${uploaded.name}, ${sizeText(uploaded.size)}.`
        : "None was uploaded, so it is drawn from the order's record, and bears no signature.",
      name: `order-${order.number}-checklist.${uploaded ? endingOf(uploaded.contentType) : 'pdf'}`,
      download: checklist,
      command: (path) => [...words('checklist'), '--out', path],
    }),
  );
}

export function saveZip(shell: Shell, { order, zip, words }: FileSource): void {
  const { number, nbPictures, status, checklistFilepath } = order;
  const checklist = hasCompletedChecklist({ status, hasChecklist: checklistFilepath !== null });
  shell.showDialog(
    saveDialog(shell, {
      title: `Download the attachments of order ${number}`,
      intro: `A zip of ${joinText(' and ', counted(nbPictures, 'attachment'), checklist && '1 completed checklist')}.`,
      name: `order-${number}-attachments.zip`,
      formats: ['zip'],
      download: zip,
      done: 'Attachments package generated successfully',
      command: (path) => [...words('attachments'), '--out', path],
    }),
  );
}

export async function saveOneFile(shell: Shell, { order, list, file, words }: FileSource): Promise<void> {
  const choices = (await list()).map(({ id, name, kind, size }) => ({
    label: name,
    note: `${kindLabels[kind]}, ${sizeText(size)}`,
    take: () =>
      shell.showDialog(
        saveDialog(shell, {
          title: `Download ${name}`,
          name,
          download: () => file(id),
          command: (path) => [...words('attachment'), String(id), '--out', path],
        }),
      ),
  }));
  if (choices.length === 0) throw new PlannerError('invalid', 'No attachments');
  shell.showDialog(choiceDialog(shell, `Download a file of order ${order.number}`, choices));
}
