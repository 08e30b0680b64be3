import { group } from '../../kit/command.ts';

export default group({
  checklist: { summary: "Save an order's uploaded checklist", load: () => import('./checklist.ts') },
  attachment: { summary: 'Save one file of an order', load: () => import('./attachment.ts') },
});
