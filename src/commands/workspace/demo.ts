import * as field from '../../domain/field-kinds.ts';
import { counted } from '../../domain/text.ts';
import { addWorkspace, placeForWorkspace } from '../../profiles/databases.ts';
import { updateHome } from '../../profiles/update.ts';
import { demoPlan } from '../../service/demo/plan.ts';
import { WorkspaceExists } from '../../service/workspace/create.ts';
import { command } from '../kit/command.ts';
import { toggle } from '../kit/words.ts';
import { profileRow, profileView } from '../profiles/view.ts';
import { makeWorkspace } from './make.ts';

const usual = { orders: 400, seed: 1 };

export default command({
  description:
    'Every name, number and dose in it is made up. It goes in the profile "demo", which becomes current only when no other is. It has one user a role, such as plannerapplicator@demo.example, to try with --as.',
  examples: [
    'planner demo',
    'planner demo --reset --orders 10000 --seed 7',
    'planner --profile demo --as planner@demo.example',
  ],
  flags: {
    orders: field.integer({ label: `How many orders, ${usual.orders} by default`, max: 5_000_000 }),
    seed: field.integer({ label: 'The same seed gives the same company', placeholder: 'S' }),
    reset: toggle('Make it afresh, dropping what was done in it; only a demo is ever replaced'),
  },
  prints: profileView,
  async run({ reset, form: _, ...asked }, context) {
    const { print, home, globals, io } = context;
    const place = placeForWorkspace(home, globals, io.env, 'demo');
    const size = { ...usual, ...asked };
    const made = await makeWorkspace(place, { ...demoPlan(size, new Date(), print.advance), reset }, context).then(
      () => true,
      (error: unknown) => {
        // Asking for a demo that is there is no fault, unless it was asked to be a particular one.
        if (error instanceof WorkspaceExists && error.isDemo && Object.keys(asked).length === 0) return false;
        throw error;
      },
    );

    let isCurrent = false;
    await updateHome(
      home,
      (config, credentials) => {
        addWorkspace(home, place, config, credentials);
        config.current ??= place.profile;
        isCurrent = config.current === place.profile;
      },
      globals,
    );
    const [subject, done] = made
      ? [`A fictional company with ${counted(size.orders, 'order')}`, 'created']
      : ['The demo', 'kept as it is (--reset makes it afresh)'];
    await print.saved(profileView, profileRow(place, isCurrent), subject, done);
    const planner = isCurrent ? 'planner' : `planner --profile ${place.profile}`;
    print.note(`Open it with "${planner}", or try "${planner} orders list".`);
  },
});
