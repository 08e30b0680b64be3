import { defaultPageSize } from '../api/paging.ts';
import { mostHits } from '../api/routes/search.ts';
import { PlannerError } from '../domain/errors.ts';
import { counted } from '../domain/text.ts';
import { missingNumbers, noResult, searchHits, suggesting } from '../resources/search.ts';
import { command } from './kit/command.ts';
import { listFlags } from './kit/list.ts';
import { words } from './kit/words.ts';

export default command({
  description: `It looks in order numbers, POs and references, and in customers' names, numbers, codes, towns, contacts, phones and rooms, in every region and season within your reach. Case, accents and the order of words do not matter, and a part of a word will do. Exact numbers come first, and a customer comes with its latest orders. It gives the best ${mostHits} at most.`,
  examples: [
    'planner search muller lana',
    'planner search +39 0473 000012',
    'planner search 100231,100232',
    'planner search PO-14011 --json',
  ],
  args: { text: words({ label: 'What to look for', placeholder: 'TEXT' }) },
  flags: listFlags,
  prints: searchHits,
  async run({ text: typed, limit, all, count }, { api, print }) {
    const text = typed.join(' ');
    const wanted = count ? mostHits : (limit ?? (print.isTerminalTable && !all ? defaultPageSize : mostHits));
    const { hits, more, suggestion } = await api.search.find({ text, limit: Math.min(wanted, mostHits) });
    await (count ? print.line(String(hits.length)) : print.list(searchHits, [hits]));
    if (hits.length === 0) {
      throw new PlannerError('not_found', `${noResult} for "${text}".`, {
        hint: suggestion ? suggesting(suggestion) : 'Try a part of the name, a town, a phone number or a PO.',
      });
    }
    const missing = !more && missingNumbers(text, hits);
    if (missing) print.warn(`${missing}.`);
    const first = `These are the first ${counted(hits.length, ...searchHits.noun)}.`;
    if (more && wanted >= mostHits) print.warn(`${first} Narrow the search for the rest.`);
    else if (more) print.note(`${first} Give --all for more.`);
  },
});
