import { regionFilter } from '../../domain/master-data/regions.ts';
import { archiveCandidates } from '../../resources/archives.ts';
import { command } from '../kit/command.ts';
import { listFlags } from '../kit/list.ts';
import { printRegional } from './regional.ts';

export default command({
  description: 'Orders counts the cancelled and completed ones, which an archive takes. Unfinished ones would stay.',
  examples: ['planner archives candidates', 'planner archives candidates --region all --json'],
  flags: { region: regionFilter, ...listFlags },
  prints: archiveCandidates,
  async run(flags, context) {
    const candidates = await context.api.archives.candidates({ regionCode: flags.region });
    await printRegional(archiveCandidates, candidates, flags, context);
  },
});
