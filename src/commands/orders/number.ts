import * as field from '../../domain/field-kinds.ts';
import { Problem } from '../../domain/fields.ts';

export const orderNumber = field.parsed({ label: "The order's number", placeholder: 'NUMBER' }, (text) =>
  /^#?\d{1,15}$/.test(text) ? Number(text.replace('#', '')) : new Problem(`"${text}" is not an order number.`),
);

export const fileId = field.integer({
  label: "The file's id",
  help: 'from "planner orders attachments"',
  placeholder: 'ID',
});
