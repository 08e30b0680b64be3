import { readConfig } from '../../profiles/config.ts';
import { targetOf } from '../../profiles/target.ts';
import { command } from '../kit/command.ts';
import { profileRow, profileView } from './view.ts';

export default command({
  examples: ['planner profiles list'],
  prints: profileView,
  async run(_, { home, print }) {
    const { profiles, current } = readConfig(home);
    const rows = Object.entries(profiles).map(([name, profile]) =>
      profileRow(targetOf(home, name, profile, { allowHttp: true }), name === current),
    );
    await print.list(profileView, [rows]);
    if (rows.length === 0)
      print.note('There are none yet. "planner demo", "planner init" and "planner login" each make one.');
  },
});
