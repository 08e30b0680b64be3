import { newToken } from '../../api/routes/tokens.ts';
import { tokenFields } from '../../domain/access/tokens.ts';
import { tokenView } from '../../resources/tokens.ts';
import { command } from '../kit/command.ts';
import { isForPerson } from '../kit/globals.ts';

const { name, ...flags } = tokenFields;
const view = { ...tokenView, schema: newToken };

export default command({
  description:
    "The token is printed alone on stdout, and never again. A job puts it in PLANNER_TOKEN. It has its user's rights, and outlives the expiry of their password.",
  examples: [
    'planner tokens create nightly-import',
    'planner tokens create ci --user reporter@demo.example --read-only --expires 90',
  ],
  args: { name: { ...name, optional: true } },
  flags,
  prints: view,
  async run({ name: typed, user, readOnly, expires }, { api, ask, print, globals }) {
    const wanted = typed ?? (await ask.text(name.label, { flag: 'NAME' }));
    const made = await api.tokens.create({ name: wanted, user, readOnly, expires });
    if (!isForPerson(globals)) await print.record(view, made);
    else if (made.token) await print.line(made.token);

    const subject = `The token "${made.name}" of ${made.user}`;
    const end = made.expiresAt.slice(0, 10);
    print.note(
      print.isDryRun
        ? `${subject} would be created, to end on ${end}. Nothing was changed.`
        : `${subject} ends on ${end}. Keep it now: it is not shown again.`,
    );
  },
});
