import * as z from 'zod';
import { region } from '../../api/schemas.ts';
import { regionField, regionName } from '../../domain/master-data/regions.ts';
import type { View } from '../../resources/view.ts';
import { command } from '../kit/command.ts';
import { isForPerson } from '../kit/globals.ts';
import { updateStoredSession } from './stored-session.ts';

const schema = z.object({ region, name: z.string() });

const regionView: View<z.output<typeof schema>> = { noun: ['region', 'regions'], schema, columns: [] };

export default command({
  description:
    'Lists start from your current region. It belongs to your user, so it changes in all your sessions; to look elsewhere once, give a list --region. A superAdmin, admin, technicalManager or reporter may change it.',
  examples: ['planner region', 'planner region NAR'],
  args: { wanted: { ...regionField, optional: true } },
  prints: regionView,
  async run({ wanted }, context) {
    const { api, print, globals } = context;
    if (wanted === undefined) {
      const { region } = await api.auth.myAccount();
      const name = regionName(region);
      return isForPerson(globals) ? print.line(name) : print.record(regionView, { region, name });
    }
    await updateStoredSession(context, await api.account.changeRegion({ region: wanted }));
    const name = regionName(wanted);
    await print.saved(regionView, { region: wanted, name }, 'Your region', `set to ${name}`);
  },
});
