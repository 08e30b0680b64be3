import { createApi } from '../api/client.ts';
import { PlannerError } from '../domain/errors.ts';
import * as field from '../domain/field-kinds.ts';
import { connect } from '../profiles/connect.ts';
import { placeOf } from '../profiles/target.ts';
import type { TuiOptions } from '../tui/run.tsx';
import { command } from './kit/command.ts';
import { wantsColor } from './kit/io.ts';

const screens = ['orders', 'search'] as const;

const place = field.parsed<TuiOptions['start']>(
  { label: `An order's number, or a screen: ${screens.join(', ')}`, placeholder: 'SCREEN|ORDER' },
  (word) => {
    const screen = screens.find((each) => each === word.toLowerCase());
    return /^\d{1,15}$/.test(word) ? { order: Number(word) } : screen ? { screen } : field.notOneOf(word, screens);
  },
);

export default command({
  description: 'Press ? in it for the keys.',
  examples: ['planner', 'planner tui search', 'planner tui 100231'],
  args: { start: { ...place, optional: true } },
  async run({ start = { screen: 'orders' } as const }, { target, globals, io }) {
    const chosen = target();
    if (globals.noInput || !io.stdin.isTTY || !io.stdout.isTTY) {
      throw new PlannerError('usage', 'The terminal UI needs a terminal.', {
        hint: 'In a script, use a command such as "planner orders list". "planner --help" lists them.',
      });
    }
    // A connection of its own, since the usual one writes notes that would land on the screen.
    const connection = await connect(chosen, { as: globals.as, env: io.env });
    try {
      await (await import('../tui/run.tsx')).runTui({
        api: createApi(connection.send),
        profile: chosen.profile ?? placeOf(chosen),
        readOnly: Boolean(globals.dryRun) || (chosen.kind === 'service' && chosen.readOnly),
        start,
        color: wantsColor(io.stdout, io.env),
        stdin: io.stdin,
        stdout: io.stdout,
      });
    } finally {
      await connection.close();
    }
  },
});
