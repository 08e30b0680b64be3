import { setTimeout as pause } from 'node:timers/promises';
import { type Api, withOptions } from '../../api/client.ts';
import type { Notify } from '../../api/notices.ts';
import { type ImportReport, importReport } from '../../api/routes/imports.ts';
import { PlannerError } from '../../domain/errors.ts';
import { progressText } from '../../domain/imports/progress.ts';
import { wasRead } from '../../domain/imports/report.ts';
import type { Context } from '../kit/command.ts';

const msBetweenLooks = 500;
const longestOutage = 2 * 60_000;

const isOutage = (error: unknown): error is PlannerError =>
  error instanceof PlannerError && error.code === 'unreachable';

/** Sends an import, shows its progress, and answers its report, also when it is refused or the connection is lost. */
export function followImport(send: (api: Api) => Promise<ImportReport>, context: Context): Promise<ImportReport> {
  const { api, print } = context;
  return print.progress('Importing', async (show) => {
    let id: number | undefined;
    const notify: Notify = (notice) => {
      if (notice.kind !== 'accepted')
        return show(notice.kind === 'waiting' ? 'Waiting' : progressText(notice.progress));
      id = notice.id;
      print.note(`This is import ${id}. The service goes on with it even if this command ends.`);
    };
    try {
      return await send(withOptions(api, { notify }));
    } catch (error) {
      if (id !== undefined && isOutage(error)) return rejoin(id, show, context);
      const { data } = importReport.safeParse(error instanceof PlannerError && error.report);
      if (data) return data;
      throw error;
    }
  });
}

async function rejoin(id: number, show: (text: string) => void, { api, print }: Context): Promise<ImportReport> {
  let lastAnswer = Date.now();
  for (let isFirst = true; ; isFirst = false) {
    const report = await api.imports.report({ id }).catch((error: unknown) => {
      if (!isOutage(error)) throw error;
      if (Date.now() - lastAnswer < longestOutage) return undefined;
      const hint = `When it is back, "planner imports report ${id}" tells how the import ended.`;
      throw new PlannerError('unreachable', error.message, { hint });
    });
    if (report && wasRead(report.status)) return report;
    if (report?.failure) throw new PlannerError(report.failure.code, report.failure.message, report.failure);

    if (isFirst) print.warn(`The connection was lost. Asking the service about import ${id} until it has ended.`);
    if (report) lastAnswer = Date.now();
    show(!report ? 'Reconnecting' : report.progress ? progressText(report.progress) : 'Importing');
    await pause(msBetweenLooks);
  }
}
