import { createApi } from '../api/client.ts';
import { PlannerError } from '../domain/errors.ts';
import * as field from '../domain/field-kinds.ts';
import { connect } from '../profiles/connect.ts';
import { SessionKeeper } from '../profiles/session-keeper.ts';
import { placeOf } from '../profiles/target.ts';
import type { TuiOptions } from '../tui/run.tsx';
import { command } from './kit/command.ts';
import { wantsColor } from './kit/io.ts';

const place = field.parsed<TuiOptions['start']>(
  { label: "An order's number, or a screen of the menu, such as search or account", placeholder: 'SCREEN|ORDER' },
  (word) => (/^\d{1,15}$/.test(word) ? { order: Number(word) } : { screen: word }),
);

export default command({
  description: 'Press ? in it for the keys.',
  examples: ['planner', 'planner tui search', 'planner tui 100231'],
  args: { start: { ...place, optional: true } },
  async run({ start = { screen: 'orders' } as const }, { target, globals, io, home, print }) {
    const chosen = { ...target() };
    if (globals.noInput || !io.stdin.isTTY || !io.stdout.isTTY) {
      throw new PlannerError('usage', 'The terminal UI needs a terminal.', {
        hint: 'In a script, use a command such as "planner orders list". "planner --help" lists them.',
      });
    }
    // A connection of its own, since the usual one writes notes that would land on the screen.
    let warn = (text: string): void => print.warn(text);
    const options = { as: globals.as, env: io.env, warn: (text: string) => warn(text), hasUi: true };
    const { send, close } = await connect(chosen, options);
    const keeper =
      chosen.kind === 'service' ? new SessionKeeper(home, chosen, createApi(send), globals.dryRun) : undefined;
    try {
      const { startTui } = await import('../tui/run.tsx');
      const tui = await startTui({
        send,
        keeper,
        profile: chosen.profile ?? placeOf(chosen),
        readOnly: Boolean(globals.dryRun) || (chosen.kind === 'service' && chosen.readOnly),
        dataFolder: home.dataFolder,
        start,
        color: wantsColor(io.stdout, io.env),
        stdin: io.stdin,
        stdout: io.stdout,
      });
      warn = (text) => tui.shell.warn(text);
      await tui.ended;
    } finally {
      warn = (text) => print.warn(text);
      await keeper?.close();
      await close();
    }
  },
});
