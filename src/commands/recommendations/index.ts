import { recommendations } from '../../resources/recommendations.ts';
import { group } from '../kit/command.ts';
import { recordCommands } from '../kit/records/index.ts';

export default group({
  board: { summary: 'Show providers by crops', load: () => import('./board.ts') },
  ...recordCommands('recommendations', recommendations, {
    list: '--crop APPLE',
    key: 'APPLE --provider 4101',
    create: 'CHERRY --provider 4101 --message "Treat within a week of harvest."',
    edit: '--message "Treat within five days of harvest."',
  }),
  apply: { summary: 'Copy a recommendation to other providers', load: () => import('./apply.ts') },
  save: { summary: 'Save many recommendations from JSON, all or none', load: () => import('./save.ts') },
});
