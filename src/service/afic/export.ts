import { posix } from 'node:path';
import { sql } from 'kysely';
import { Problem } from '../../domain/fields.ts';
import { aficErrors, aficFileName, noAficFilesMessage } from '../../domain/jobs/afic.ts';
import { aficServerOf, type SftpServer } from '../../domain/jobs/connections.ts';
import { counted } from '../../domain/text.ts';
import { completedChecklistOf } from '../documents/completed.ts';
import type { Result, Task } from '../jobs/task.ts';
import { beginStep } from '../progress.ts';
import { Setback, setbackOf } from '../runs/setback.ts';
import { loadSettings } from '../settings/store.ts';
import { placeOf, Refusal } from '../sftp/failures.ts';
import { makeRemoteFolder, partialPath, removeRemote, upload } from '../sftp/files.ts';
import { type Ask, withSftp } from '../sftp/session.ts';
import { unsentChecklist, unsentChecklists } from './unsent.ts';

/** One file that cannot be sent holds up no other, but a server that takes none is not offered thousands. */
const mostRefusalsInARow = 5;

interface Transfer {
  folder: string;
  /** Which of the spec's errors a failure would be now. */
  stage: keyof typeof aficErrors;
  /** Where the upload in progress goes. */
  path?: string;
}

const isRetrieving = ({ stage }: Transfer): boolean => stage === 'retrieve';

export async function exportToAfic(task: Task): Promise<Result> {
  const { store, keep, dryRun } = task;
  const settings = await loadSettings(store.read);
  const server = aficServerOf(settings);
  const transfer: Transfer = { folder: settings['afic.folder'], stage: 'connect' };
  const orders = await unsentChecklists(store.read);
  await keep(async () => ({ filesTotal: sql<number>`"filesDone" + ${orders.length}` }));
  try {
    if (server instanceof Problem) throw new Setback(server.message, 'lasting');
    if (orders.length === 0 && !dryRun) return { summary: noAficFilesMessage };
    beginStep(`Connecting to ${placeOf(server)}`, task.notify);
    const sent = await withSftp(server, task.signal, async (ask) =>
      dryRun ? orders.length : sendAll(ask, orders, transfer, task),
    );
    return { summary: `${counted(sent, 'checklist')} ${dryRun ? 'would go' : 'went'} to ${placeOf(server)}.` };
  } catch (thrown) {
    const { message, kind } = setbackOf(thrown);
    const { code, text } = aficErrors[transfer.stage];
    if (!(server instanceof Problem) && transfer.path && kind === 'passing') await tidy(server, transfer.path, task);
    await keep(async () => ({ aficError: code }));
    throw new Setback(`${text}. ${message}`, kind);
  }
}

async function sendAll(
  ask: Ask,
  orders: { id: number; number: number }[],
  transfer: Transfer,
  task: Task,
): Promise<number> {
  transfer.stage = 'folder';
  await makeRemoteFolder(ask, transfer.folder);
  let [sent, refusals] = [0, 0];
  let first: { stage: Transfer['stage']; error: unknown } | undefined;
  for (const [index, { id, number }] of orders.entries()) {
    beginStep(`Sending checklist ${index + 1} of ${orders.length}`, task.notify);
    try {
      if (await sendOne(ask, id, transfer, task)) sent++;
      refusals = 0;
    } catch (error) {
      if (!(error instanceof Refusal) && !isRetrieving(transfer)) throw error;
      transfer.path = undefined;
      first ??= { stage: transfer.stage, error };
      await task.log('warning', `The checklist of order ${number} was not sent. ${setbackOf(error).message}`);
      if (error instanceof Refusal && ++refusals === mostRefusalsInARow) break;
    }
  }
  if (!first) return sent;
  transfer.stage = first.stage;
  throw first.error;
}

async function sendOne(ask: Ask, orderId: number, transfer: Transfer, { store, keep, log }: Task): Promise<boolean> {
  transfer.stage = 'retrieve';
  const unsent = await unsentChecklist(store.read, orderId);
  const checklist = unsent && (await completedChecklistOf(store.read, unsent.row));
  if (!checklist) return false;
  const { row, mark, aficOrderNumber } = unsent;
  const { name, content } = checklist;
  const path = posix.join(transfer.folder, aficFileName(aficOrderNumber, row.number, name));

  Object.assign(transfer, { stage: 'transfer', path });
  await upload(ask, path, content);
  transfer.path = undefined;
  await keep(async (tx) => {
    await tx
      .insertInto('aficSent')
      .values({ orderId, mark })
      .onConflict((conflict) => conflict.column('orderId').doUpdateSet({ mark }))
      .execute();
    return { filesDone: sql<number>`"filesDone" + 1` };
  });
  await log('info', `Sent ${path}.`);
  return true;
}

/** Removes what a dropped connection left, if the server can be reached again. Otherwise the next upload replaces it. */
function tidy(server: SftpServer, path: string, { signal }: Task): Promise<void> {
  return withSftp(server, signal, (ask) => removeRemote(ask, partialPath(path))).catch(() => undefined);
}
