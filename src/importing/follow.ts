import type { Api } from '../api/client.ts';
import type { Notify } from '../api/notices.ts';
import type { Upload } from '../api/route.ts';
import { type ImportReport, importReport } from '../api/routes/imports.ts';
import { isOutage, watch } from '../api/watch.ts';
import { PlannerError } from '../domain/errors.ts';
import type { ImportKind } from '../domain/imports/kinds.ts';
import type { Progress } from '../domain/imports/progress.ts';
import { wasRead } from '../domain/imports/report.ts';
import { type ImportInput, sendImport } from './send.ts';

export interface ImportRequest {
  kind: ImportKind;
  options: ImportInput;
  files: Upload[];
  dryRun?: boolean;
}

export interface Follower {
  show(progress: Progress): void;
  /** A service has stored it, and goes on whether or not anyone listens. */
  accepted?(id: number): void;
  connectionLost?(id: number): void;
  /** Nobody waits for its end any longer. */
  hasLeft?(): boolean;
}

export const atStep = (step: string): Progress => ({ step, rows: 0, total: 0, seconds: 0 });

/** Sends an import, tells its progress, and answers its report, also when it is refused or the connection is lost. */
export async function followImport(api: Api, request: ImportRequest, follower: Follower): Promise<ImportReport> {
  const { kind, options, ...call } = request;
  let id: number | undefined;
  const notify: Notify = (notice) => {
    if (notice.kind !== 'accepted')
      return follower.show(notice.kind === 'waiting' ? atStep('Waiting') : notice.progress);
    id = notice.id;
    follower.accepted?.(id);
  };
  try {
    return await sendImport(api, kind, options, { ...call, notify });
  } catch (error) {
    if (id !== undefined && isOutage(error) && !follower.hasLeft?.()) {
      follower.connectionLost?.(id);
      const report = await untilEnded(api, id, follower);
      if (wasRead(report.status) || !report.failure) return report;
      throw new PlannerError(report.failure.code, report.failure.message, report.failure);
    }
    const { data } = importReport.safeParse(error instanceof PlannerError && error.report);
    if (data) return data;
    throw error;
  }
}

/** Asks a service about an import that it holds, until that has ended or the follower has left. */
export function untilEnded(api: Api, id: number, follower: Follower): Promise<ImportReport> {
  return watch({
    ask: () => api.imports.report({ id }),
    hasEnded: ({ status }) => status !== 'running',
    show: (report) => follower.show(report?.progress ?? atStep(report ? 'Importing' : 'Reconnecting')),
    hasLeft: () => follower.hasLeft?.(),
    hint: `When it is back, "planner imports report ${id}" tells how the import ended.`,
  });
}
