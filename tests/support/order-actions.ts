import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { userOfRole } from './company.ts';
import { scratchFolder } from './databases.ts';

// Typed from the specification and docs/order-lifecycle.md, not from the tables of the code.

export const everyStatus = [-1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
export const everyRole = Object.keys(userOfRole);

const except = (all, ...some) => all.filter((each) => !some.includes(each));
const admins = ['superAdmin', 'admin'];
const editors = except(everyRole, 'reporter', 'applicator', 'technicalManager', 'serviceProvider');
const uploaders = [...admins, 'coordinator', 'reporter', 'technicalManager'];
const printers = except(everyRole, 'reporter', 'applicator');
const editable = [0, 1, 2, 3, 5];
const finished = [4, 6, 7, 8];

/** For each action, pairs of statuses and the roles that may take it there. */
export const specActions = {
  edit: [[editable, editors]],
  accept: [[[0], editors]],
  release: [[[1, 5], editors]],
  unrelease: [[[2], editors]],
  unassign: [[[2], editors]],
  apply: [[[2], [...editors, 'applicator']]],
  endDropOff: [[[2], [...admins, 'plannerApplicator', 'applicator', 'planner', 'technicalManager']]],
  selfComplete: [[[1, 2, 3, 5], editors]],
  uploadChecklist: [[except(everyStatus, -1, 4, 6, 8), uploaders]],
  uploadPaperChecklist: [[except(everyStatus, -1, 4, 6, 8), uploaders]],
  cancel: [
    [[1, 2, 3, 5], editors],
    [[6], ['superAdmin']],
  ],
  reopen: [
    [[-1], admins],
    [[6], ['superAdmin']],
  ],
  attach: [[editable, editors]],
  detach: [[editable, editors]],
  printChecklist: [[except(everyStatus, -1, ...finished), printers]],
  printLabels: [[[2], printers]],
  printDdt: [[except(everyStatus, -1, 7), printers]],
  downloadChecklist: [[finished, everyRole]],
  downloadAttachments: [[everyStatus, everyRole]],
  resendChecklist: [[finished, ['superAdmin']]],
  syncStrella: [[everyStatus, editors]],
  sync: [[everyStatus, editors]],
  assignManager: [[everyStatus, [...admins, 'coordinator']]],
  archive: [
    [
      [-1, ...finished],
      [...admins, 'coordinator'],
    ],
  ],
};

export function isOpen(action, status, role) {
  return specActions[action].some(([statuses, roles]) => statuses.includes(status) && roles.includes(role));
}

/** A file to upload, under any name. */
export function upload(name = 'checklist.pdf', content = `%PDF-1.4 ${name}`) {
  const path = join(scratchFolder(), 'upload');
  writeFileSync(path, content);
  return { name, path };
}
