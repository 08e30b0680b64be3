import { defaultPageSize } from '../api/paging.ts';
import { mostHits } from '../api/routes/search.ts';
import { PlannerError } from '../domain/errors.ts';
import { counted } from '../domain/text.ts';
import { searchHits } from '../resources/search.ts';
import { command } from './kit/command.ts';
import { listFlags } from './kit/list.ts';
import { words } from './kit/words.ts';

export default command({
  description: `It looks in order numbers, POs and references, and in customers' names, numbers, codes, towns, phones and rooms, in every region and season within your reach. Case and accents do not matter. It gives the best ${mostHits} at most.`,
  examples: ['planner search muller', 'planner search 100231,100232', 'planner search PO-7 --json'],
  args: { text: words({ label: 'What to look for', placeholder: 'TEXT' }) },
  flags: listFlags,
  prints: searchHits,
  async run({ text, limit, all, count }, { api, print }) {
    const wanted = count ? mostHits : (limit ?? (print.isTerminalTable && !all ? defaultPageSize : mostHits));
    const { hits, more } = await api.search.find({ text: text.join(' '), limit: Math.min(wanted, mostHits) });
    await (count ? print.line(String(hits.length)) : print.list(searchHits, [hits]));
    if (hits.length === 0) {
      throw new PlannerError('not_found', `Nothing matches "${text.join(' ')}".`, {
        hint: 'Try a part of the name, a town, a phone number or a PO.',
      });
    }
    const first = `These are the first ${counted(hits.length, ...searchHits.noun)}.`;
    if (more && wanted >= mostHits) print.warn(`${first} Narrow the search for the rest.`);
    else if (more) print.note(`${first} Give --all for more.`);
  },
});
