import type { GeneratedFile } from '../../api/routes/exports.ts';
import type { AficRun } from '../../api/routes/jobs.ts';
import { type FileType, fileTypes } from '../../domain/exports/types.ts';
import { aficFailedMessage, aficStatuses, noAficFilesMessage } from '../../domain/jobs/afic.ts';
import { exportHistory } from '../../resources/exports.ts';
import { aficRuns, startAficRun } from '../../resources/jobs.ts';
import { choiceDialog } from '../dialogs/choice.ts';
import { confirmDialog } from '../dialogs/confirm.ts';
import { listOf } from '../form/fields.ts';
import { openRun, runLoss, tellEnd } from '../jobs/runs.ts';
import { keyOf } from '../keys.ts';
import { type ListAction, type ListDescription, pagedList } from '../records/description.ts';
import { openList } from '../records/list-screen.tsx';
import type { Shell } from '../shell/shell.ts';
import { startTask, whyNoTask } from '../shell/task.ts';
import type { Row } from '../state/list.ts';
import { newestFirst, saveAgain } from './documents.ts';

const types = [undefined, 'afic', ...fileTypes.filter((type) => type !== 'afic')] as const;
const labelOf = (type: FileType | undefined): string =>
  type === 'afic' ? 'AFIC export' : type === 'all' ? 'all columns' : (type ?? 'Every type');

/** The AFIC export has columns of its own, so each type is a list that takes the place of the last. */
function typeSelector<Item extends Row>(shown?: FileType): ListAction<Item> {
  return {
    help: 'Choose the type of export',
    onList({ shell, values }) {
      const choices = types.map((type) => ({
        label: labelOf(type),
        current: type === (shown ?? listOf(values.type)[0]),
        take() {
          shell.close();
          return type === 'afic' ? openList(shell, aficList(shell)) : openList(shell, exportReport(), type && { type });
        },
      }));
      shell.showDialog(choiceDialog(shell, 'Export type', choices, { seeks: true }));
    },
  };
}

function startAfic(shell: Shell): void {
  startTask(shell, {
    title: 'AFIC export',
    failure: aficFailedMessage,
    loss: runLoss,
    send: (options) => startAficRun(shell.session.api, options),
    ended(run) {
      if (run) tellEnd(shell, run, aficFailedMessage, ['exports', 'afic']);
      else shell.done(noAficFilesMessage, ['exports', 'afic']);
    },
  });
}

function aficList(shell: Shell): ListDescription<AficRun> {
  const isBusy = (run: AficRun | undefined): boolean => run?.status === aficStatuses.PROCESSING;
  // After a failed attempt, starting ends the pause before the next one.
  const holdsUp = (run: AficRun | undefined): boolean => isBusy(run) && !run?.errorMessage;
  const latest = shell.value<AficRun | undefined>(undefined);
  const question = {
    title: 'Start AFIC export?',
    text: 'It sends each completed checklist that has an AFIC order number and has not been sent.',
    confirm: () => startAfic(shell),
  };
  return pagedList(aficRuns, {
    title: 'Export report · AFIC export',
    sorts: [],
    defaultSort: { field: 'id', dir: 'desc' },
    async page(api, { after, pageSize, total, sort }) {
      const page = await api.jobs.aficRuns({ after, pageSize, total, sort: { field: 'id', dir: sort?.dir ?? 'desc' } });
      if (!after && sort?.dir === 'desc') latest.dispatch(page.content[0]);
      return page;
    },
    isBusy,
    advice: `Press ${keyOf('startAfic')} to start it.`,
    open: ({ id }) => openRun(shell, id),
    actions: {
      exportType: typeSelector('afic'),
      startAfic: {
        help: 'Start AFIC export',
        writes: true,
        whyNotNow: () => whyNoTask(shell) ?? (holdsUp(latest.state) && 'Its latest run is still PROCESSING.'),
        onList: () => shell.showDialog(confirmDialog(shell, question)),
      },
    },
  });
}

export function exportReport(): ListDescription<GeneratedFile> {
  return pagedList(exportHistory, {
    ...newestFirst,
    title: 'Export report',
    command: 'exports',
    listVerb: 'history',
    columns: exportHistory.columns.map((each) => ({ ...each, optional: each.header === 'User' })),
    isBusy: ({ statusName }) => statusName === 'requested' || statusName === 'processing',
    advice: `Nothing was exported or printed yet. ${keyOf('exportType')} leads to the AFIC export.`,
    actions: { exportType: typeSelector(), saveAgain },
  });
}
