import { profileNamed, readConfig } from '../../profiles/config.ts';
import { targetOf } from '../../profiles/target.ts';
import { updateHome } from '../../profiles/update.ts';
import { command } from '../kit/command.ts';
import { word } from '../kit/words.ts';
import { profileRow, profileView } from './view.ts';

export default command({
  examples: ['planner profiles use demo'],
  args: { name: word({ label: "The profile's name", placeholder: 'PROFILE' }) },
  prints: profileView,
  async run({ name }, { home, print, globals, io }) {
    const target = targetOf(home, name, profileNamed(readConfig(home), name, 'not_found'), globals);
    await updateHome(home, (config) => Object.assign(config, { current: name }), globals);
    await print.saved(profileView, profileRow(target, true), `The profile "${name}"`, 'made current');
    const variable = ['PLANNER_URL', 'PLANNER_PROFILE'].find((each) => io.env[each]);
    if (variable) print.warn(`${variable} is set, and beats the current profile.`);
  },
});
