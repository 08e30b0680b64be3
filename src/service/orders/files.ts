import { createHash } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import type { Upload } from '../../api/route.ts';
import { type FieldError, PlannerError, refuseIfAny } from '../../domain/errors.ts';
import {
  contentTypeOf,
  countErrors,
  type FileKind,
  fileLimits,
  shownName,
  sizeErrors,
  whyFull,
} from '../../domain/orders/files.ts';
import { whyReadOnly } from '../../domain/orders/read-only.ts';
import type { Writer } from '../db/database.ts';
import { takeLock } from '../db/lock.ts';
import type { Row } from '../db/tables.ts';
import type { Handlers, WriteContext } from '../handlers.ts';
import { type Guard, guardedRow, saveChange } from './change.ts';
import { checklistDownload, fileDownload, fileOf } from './file-downloads.ts';
import { filesOfOrder, retireChecklist } from './file-store.ts';
import { orderRow, readOrder } from './present.ts';

type NewFile = Pick<Row<'orderFiles'>, 'name' | 'contentType' | 'size' | 'sha256' | 'content'>;

/** Reads nothing of an upload that is past a limit. */
async function receive(uploads: Upload[], most: number): Promise<{ files: NewFile[]; errors: FieldError[] }> {
  const sized = await Promise.all(
    uploads.map(async ({ name, path }) => ({ name: shownName(name), path, size: (await stat(path)).size })),
  );
  const errors = [...countErrors(sized.length, most), ...sizeErrors(sized)];
  const files = (errors.length > 0 ? [] : sized).map(async ({ name, path }) => {
    const content = await readFile(path);
    const sha256 = createHash('sha256').update(content).digest('hex');
    return { name, contentType: contentTypeOf(content), size: content.length, sha256, content };
  });
  return { files: await Promise.all(files), errors };
}

async function store(tx: Writer, orderId: number, kind: FileKind, file: NewFile, context: WriteContext): Promise<void> {
  const by = { at: context.now.toISOString(), username: context.caller.username };
  await tx
    .insertInto('orderFiles')
    .values({ ...file, ...by, orderId, kind })
    .execute();
}

/** An order whose attachments may change. Uploads to one order take turns, so that none is refused as stale. */
async function openRow(tx: Writer, guard: Guard, { scope, caller, dialect }: WriteContext): Promise<Row<'orders'>> {
  await takeLock(tx, dialect, `files of order ${guard.id}`);
  const row = await guardedRow(tx, scope, guard);
  const readOnly = whyReadOnly(row.status, caller.role);
  if (readOnly) throw new PlannerError('invalid', readOnly);
  return row;
}

export const handlers: Handlers<'orderFiles'> = {
  list: async ({ id }, { db, scope }) => filesOfOrder(db, (await orderRow(db, scope, id)).id),

  async download({ id, attachmentId }, { db, scope }) {
    return fileDownload(db, await orderRow(db, scope, id), attachmentId);
  },

  checklist: async ({ id }, { db, scope }) => checklistDownload(db, await orderRow(db, scope, id)),

  async uploadChecklist({ paper, ...guard }, context) {
    const { completedNow, doneWarnings, transitionOrder } = await import('./transition.ts');
    const { files, errors } = await receive(context.files, 1);
    return transitionOrder(paper ? 'uploadPaperChecklist' : 'uploadChecklist', guard, context, async (passing) => {
      const { tx, row } = passing;
      passing.refuseIfAny(errors);
      const file = files[0] as NewFile;
      const [former] = await retireChecklist(tx, row.id);
      await store(tx, row.id, 'checklist', file, context);
      return {
        columns: { ...completedNow(passing), emailSent: 0 },
        alsoChanges: [{ field: 'checklist', from: former?.from ?? null, to: file.name }],
        warnings: await doneWarnings(passing),
      };
    });
  },

  async attach(guard, context) {
    const { files, errors } = await receive(context.files, fileLimits.atOnce);
    return context.write(async (tx) => {
      const row = await openRow(tx, guard, context);
      const held = (await filesOfOrder(tx, row.id)).filter(({ kind }) => kind === 'attachment');
      // An upload that is sent again after a lost answer adds nothing.
      const isNew = (file: NewFile, index: number): boolean =>
        ![...held, ...files.slice(0, index)].some(({ name, sha256 }) => name === file.name && sha256 === file.sha256);
      const added = files.filter(isNew);
      const full = whyFull(held.length, added.length);
      refuseIfAny('Save order error', [...errors, ...(full ? [{ field: 'file', message: full }] : [])]);

      const warnings = files.flatMap((file) => (added.includes(file) ? [] : `${file.name} is already attached.`));
      if (added.length === 0) return { ...(await readOrder(tx, context.scope, row.id)), warnings, changes: [] };
      for (const file of added) await store(tx, row.id, 'attachment', file, context);
      const alsoChanges = added.map(({ name }) => ({ field: 'attachment', from: null, to: name }));
      return saveChange(tx, row, { action: 'attach', columns: {}, warnings, alsoChanges }, context);
    });
  },

  detach: ({ attachmentId, ...guard }, context) =>
    context.write(async (tx) => {
      const row = await openRow(tx, guard, context);
      const { kind, name } = await fileOf(tx, row, attachmentId);
      if (kind !== 'attachment') throw new PlannerError('invalid', `${name} is a checklist, and those are kept.`);
      await tx.deleteFrom('orderFiles').where('id', '=', attachmentId).execute();
      const alsoChanges = [{ field: 'attachment', from: name, to: null }];
      return saveChange(tx, row, { action: 'detach', columns: {}, alsoChanges }, context);
    }),
};
