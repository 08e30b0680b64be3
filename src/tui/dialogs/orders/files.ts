import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Order } from '../../../api/order.ts';
import type { Upload } from '../../../api/route.ts';
import { asPlannerError, type FieldError, refuseIfAny } from '../../../domain/errors.ts';
import * as field from '../../../domain/field-kinds.ts';
import { countErrors, fileLimits, sizeErrors } from '../../../domain/orders/files.ts';
import { counted } from '../../../domain/text.ts';
import { uploadOf } from '../../../files/upload.ts';
import { sizeText } from '../../../resources/order-files.ts';
import { type FormField, listOf } from '../../form/fields.ts';
import type { Dialog } from '../../shell/layers.ts';
import type { Shell } from '../../shell/shell.ts';
import { choiceDialog } from '../choice.ts';
import { confirmDialog } from '../confirm.ts';
import { changeForm } from './forms.ts';
import { oneOrder } from './target.ts';

const { megabytes, atOnce } = fileLimits;
const path = field.text({ label: 'File', required: true, max: 4096, help: `up to ${megabytes} MB` });
const fileField: FormField = { ...path, editor: 'file' };

async function errorsOf(name: string): Promise<FieldError[]> {
  try {
    await uploadOf(name);
    return sizeErrors([{ name, size: (await stat(name)).size }]);
  } catch (error) {
    return [{ field: 'file', message: asPlannerError(error).message }];
  }
}

/** Every file is checked before any is sent. */
async function uploadsOf(paths: string[], refusalTitle: string): Promise<Upload[]> {
  const errors = await Promise.all(paths.map(errorsOf));
  refuseIfAny(refusalTitle, [...countErrors(paths.length, atOnce), ...errors.flat()]);
  return paths.map((each) => ({ name: basename(each), path: each }));
}

export function checklistDialog(shell: Shell, order: Order, { onPaper = false } = {}): Dialog {
  return changeForm(shell, oneOrder(shell, order), {
    title: `Upload the completed checklist of order ${order.number}`,
    verb: 'upload',
    disposable: true,
    fields: { file: fileField, paper: field.boolean({ label: 'Filled in on paper' }) },
    values: { paper: onPaper },
    action: ({ paper }) => (paper ? 'uploadPaperChecklist' : 'uploadChecklist'),
    async change(input) {
      const [file, paper] = [String(input.file), input.paper === true];
      const files = await uploadsOf([file], 'Checklist not uploaded');
      return {
        done: 'completed. Checklist has been uploaded with success',
        command: 'upload-checklist',
        flags: paper ? [file, '--paper'] : [file],
        send: (guard) => shell.session.api.orderFiles.uploadChecklist({ ...guard, paper }, { files }),
      };
    },
  });
}

export function attachDialog(shell: Shell, order: Order): Dialog {
  const help = `up to ${atOnce} at a time, of ${megabytes} MB each`;
  return changeForm(shell, oneOrder(shell, order), {
    title: `Attach files to order ${order.number}`,
    verb: 'attach',
    disposable: true,
    fields: { file: { ...field.many(path), editor: 'file', label: 'Files', help } },
    action: () => 'attach',
    async change({ file }) {
      const paths = listOf(file).map(String);
      const files = await uploadsOf(paths, 'Files not attached');
      return {
        done: `given ${counted(files.length, 'attachment')}`,
        command: 'attach',
        flags: paths,
        send: (guard) => shell.session.api.orderFiles.attach(guard, { files }),
      };
    },
  });
}

export function detachDialog(shell: Shell, order: Order): Dialog {
  const target = oneOrder(shell, order);
  const choices = order.attachments.map(({ id: attachmentId, name, size }) => {
    async function confirm(): Promise<void> {
      const finish = await target.send({
        action: 'detach',
        done: `cleared of ${name}`,
        command: 'detach',
        flags: [String(attachmentId), '--yes'],
        send: (guard) => shell.session.api.orderFiles.detach({ ...guard, attachmentId }),
      });
      finish();
    }
    const question = {
      title: `Delete ${name}?`,
      text: 'The file is deleted, and the history keeps its name.',
      confirm,
    };
    return { label: name, note: sizeText(size), take: () => shell.showDialog(confirmDialog(shell, question)) };
  });
  return choiceDialog(shell, `Remove an attachment of ${target.name}`, choices);
}
