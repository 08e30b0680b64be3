import type { Season } from '../../../api/routes/seasons.ts';
import { seasons } from '../../../resources/seasons.ts';
import type { ListDescription } from '../description.ts';
import { recordList } from '../record-list.ts';

export function seasonList(): ListDescription<Season> {
  return recordList(seasons, {
    // Its id is its name.
    sorts: ['id'],
    effects: { remove: 'Only a season without orders can be deleted.' },
    form: () => ({ said: ({ name }) => `Successful: the season ${name} was created` }),
  });
}
