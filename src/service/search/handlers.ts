import { defaultPageSize } from '../../api/paging.ts';
import type { Hit } from '../../api/routes/search.ts';
import { searchTerms, splitReference } from '../../domain/search.ts';
import { TextIndex } from '../db/text-index.ts';
import type { Handlers } from '../handlers.ts';
import { rankedHits } from './ranking.ts';
import { suggestedName } from './suggestion.ts';

export const handlers: Handlers<'search'> = {
  async find({ text, limit = defaultPageSize }, context) {
    const terms = searchTerms(text);
    if (terms.words.length === 0) return { hits: [], more: false, suggestion: null };
    const search = { ...context, index: new TextIndex(context), limit: limit + 1 };

    const hits = new Map<string, Hit>();
    for (const reading of [terms, splitReference(terms)]) {
      if (!reading || hits.size > 0) break;
      for await (const batch of rankedHits(search, reading)) {
        for (const hit of batch) if (!hits.has(hit.kind + hit.id)) hits.set(hit.kind + hit.id, hit);
        if (hits.size > limit) break;
      }
    }
    const suggestion = hits.size === 0 ? await suggestedName(search, terms.words) : undefined;
    return { hits: [...hits.values()].slice(0, limit), more: hits.size > limit, suggestion: suggestion ?? null };
  },
};
