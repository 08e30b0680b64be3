import * as z from 'zod';
import { board } from '../../api/routes/recommendations.ts';
import { regionFilter } from '../../domain/master-data/regions.ts';
import { command } from '../kit/command.ts';

export default command({
  description: 'With --json it prints the crops, providers and recommendations, which "save" takes back.',
  examples: ['planner recommendations board', 'planner recommendations board --region all --json > board.json'],
  flags: { region: regionFilter },
  async run({ region }, { api, print, globals }) {
    const whole = await api.recommendations.board({ region });
    const noun: [string, string] = ['provider', 'providers'];
    if (globals.format.endsWith('json')) return print.record({ noun, schema: board, columns: [] }, whole);

    const messages = new Map(whole.recommendations.map((each) => [`${each.providerId} ${each.cropId}`, each.message]));
    const rows = whole.providers.map(({ id, plant, name }) => ({
      plant,
      provider: name,
      crops: Object.fromEntries(whole.crops.map((crop) => [crop.name, messages.get(`${id} ${crop.id}`) ?? null])),
    }));
    const crops = z.object(Object.fromEntries(whole.crops.map(({ name }) => [name, z.string().nullable()])));
    await print.list<(typeof rows)[number]>(
      {
        noun,
        schema: z.object({ plant: z.string(), provider: z.string(), crops }),
        columns: [
          { header: 'Plant', text: (row) => row.plant },
          { header: 'Provider', text: (row) => row.provider, shrinks: true },
          ...whole.crops.map(({ name }) => ({
            header: name,
            text: (row: (typeof rows)[number]) => row.crops[name],
            shrinks: true,
          })),
        ],
      },
      [rows],
    );
    if (!region) print.note('A board starts from your current region; --region all widens it.');
  },
});
