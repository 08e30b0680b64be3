import { group } from '../kit/command.ts';

export default group({
  candidates: { summary: 'List the providers that have finished orders', load: () => import('./candidates.ts') },
  create: { summary: "Take providers' finished orders out of the live lists", load: () => import('./create.ts') },
  list: { summary: 'List archives', load: () => import('./list.ts') },
  search: { summary: 'List archived orders', load: () => import('./search.ts') },
  show: { summary: 'Show an archived order', load: () => import('./show.ts') },
  attachments: { summary: "List an archived order's files", load: () => import('./attachments.ts') },
  history: { summary: "Show an archived order's history", load: () => import('./history.ts') },
  download: { summary: "Save an archived order's checklist, DDT or attachments", load: () => import('./download.ts') },
  contacts: { summary: "Export the contacts of an archive's customers", load: () => import('./contacts.ts') },
  restore: { summary: 'Bring archived orders back to the live lists', load: () => import('./restore.ts') },
  log: { summary: 'Show who created and restored archives', load: () => import('./log.ts') },
});
