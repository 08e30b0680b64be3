import { type OrderFile, orderFile } from '../api/order.ts';
import { wallClock } from '../domain/days.ts';
import type { FileKind } from '../domain/orders/files.ts';
import type { View } from './view.ts';

export const kindLabels: Record<FileKind, string> = {
  attachment: 'attachment',
  checklist: 'checklist',
  formerChecklist: 'former checklist',
};

export function sizeText(bytes: number): string {
  if (bytes < 1024) return `${bytes} B`;
  return bytes < 2 ** 20 ? `${Math.round(bytes / 1024)} KB` : `${(bytes / 2 ** 20).toFixed(1)} MB`;
}

export const orderFiles: View<OrderFile> = {
  noun: ['file', 'files'],
  schema: orderFile,
  columns: [
    { header: 'Id', text: (file) => file.id },
    { header: 'Kind', text: (file) => kindLabels[file.kind] },
    { header: 'Name', text: (file) => file.name, shrinks: true },
    { header: 'Size', text: (file) => sizeText(file.size), align: 'right' },
    { header: 'Added (UTC)', text: (file) => wallClock(file.at) },
    { header: 'By', text: (file) => file.user, shrinks: true, optional: true },
  ],
};
