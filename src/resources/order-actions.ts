import type * as z from 'zod';
import { actionOffer, motive, parentCandidate } from '../api/routes/order-actions.ts';
import { wallClock } from '../domain/days.ts';
import type { Action } from '../domain/orders/actions.ts';
import { statusLabel } from '../domain/orders/status.ts';
import { statusTone } from './orders.ts';
import { type View, yesOrNo } from './view.ts';

/** What follows "planner orders". The other actions of the specification have no command. */
const verbs: Partial<Record<Action, string>> = {
  edit: 'edit',
  accept: 'accept',
  release: 'release',
  unrelease: 'unrelease',
  unassign: 'unassign',
  apply: 'apply',
  endDropOff: 'dropoff',
  selfComplete: 'self-complete',
  uploadChecklist: 'upload-checklist',
  uploadPaperChecklist: 'upload-checklist --paper',
  cancel: 'cancel',
  reopen: 'reopen',
  attach: 'attach',
  detach: 'detach',
  printChecklist: 'print checklist',
  printLabels: 'print labels',
  printDdt: 'print ddt',
  downloadChecklist: 'download checklist',
  downloadAttachments: 'download attachments',
  resendChecklist: 'resend-checklist',
  syncStrella: 'sync --to strella',
  sync: 'sync --to orders',
  assignManager: 'assign-manager',
  archive: 'archive',
};

export const actionOffers: View<z.output<typeof actionOffer>> = {
  noun: ['action', 'actions'],
  schema: actionOffer,
  columns: [
    { header: 'Action', text: ({ label }) => label },
    { header: 'Command', text: ({ action }) => verbs[action] ?? '(none yet)' },
    { header: 'Open', text: ({ open }) => yesOrNo(open), tone: ({ open }) => (open ? 'good' : 'muted') },
    { header: 'Why not', text: ({ reason }) => reason },
  ],
};

export const parentCandidates: View<z.output<typeof parentCandidate>> = {
  noun: ['order', 'orders'],
  schema: parentCandidate,
  columns: [
    { header: 'Number', text: (order) => order.number },
    { header: 'Room', text: (order) => order.roomName, shrinks: true },
    { header: 'Application', text: (order) => wallClock(order.applicationScheduledDate) },
    { header: 'Status', text: (order) => statusLabel(order.status), tone: (order) => statusTone(order.status) },
    { header: 'Sequence', text: (order) => order.sequenceNumber },
    { header: 'Type', text: (order) => order.type, optional: true },
  ],
};

export const motives: View<z.output<typeof motive>> = {
  noun: ['motive', 'motives'],
  schema: motive,
  columns: [
    { header: 'Id', text: ({ id }) => id },
    { header: 'Motive', text: ({ name }) => name },
    { header: 'Basis', text: ({ basis }) => basis, tone: () => 'warning' },
  ],
};
