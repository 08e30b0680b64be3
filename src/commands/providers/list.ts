import { providers } from '../../resources/providers.ts';
import { listCommand } from '../kit/list.ts';

export default listCommand(providers, { examples: ['planner providers list --region all'] });
