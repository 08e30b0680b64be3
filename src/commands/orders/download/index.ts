import { group } from '../../kit/command.ts';

export default group({
  checklist: { summary: "Save an order's completed checklist", load: () => import('./checklist.ts') },
  attachments: { summary: "Save an order's attachments as a zip", load: () => import('./attachments.ts') },
  attachment: { summary: 'Save one file of an order', load: () => import('./attachment.ts') },
});
