import { regionFilter } from '../../domain/master-data/regions.ts';
import { archives } from '../../resources/archives.ts';
import { command } from '../kit/command.ts';
import { listFlags } from '../kit/list.ts';
import { printRegional } from './regional.ts';

export default command({
  description: 'Newest first. An archive belongs to each region that it holds an order of.',
  examples: ['planner archives list', 'planner archives list --region all --json'],
  flags: { region: regionFilter, ...listFlags },
  prints: archives,
  async run(flags, context) {
    await printRegional(archives, await context.api.archives.list({ region: flags.region }), flags, context);
  },
});
