import * as z from 'zod';
import { createApi } from '../../api/client.ts';
import { asPlannerError, PlannerError } from '../../domain/errors.ts';
import { connect } from '../../profiles/connect.ts';
import { describeTarget, resolveTarget } from '../../profiles/target.ts';
import { updateHome } from '../../profiles/update.ts';
import type { View } from '../../resources/view.ts';
import { command } from '../kit/command.ts';

const ended: View<{ url: string }> = {
  noun: ['session', 'sessions'],
  schema: z.object({ url: z.string() }),
  columns: [],
};

export default command({
  description: 'It ends the session that "planner login" stored. A token in PLANNER_TOKEN is left alone.',
  examples: ['planner logout'],
  prints: ended,
  async run(_, { home, print, globals, io }) {
    const { PLANNER_TOKEN, PLANNER_USERNAME, PLANNER_PASSWORD, ...env } = io.env;
    const target = resolveTarget(home, globals, env);
    if (target.kind === 'embedded') {
      throw new PlannerError(
        'usage',
        `${describeTarget(target)} is an embedded workspace, which has no session to end.`,
      );
    }
    const { url, token, profile = '' } = target;
    if (!token) return print.saved(ended, { url }, `Your session at ${url}`, 'already over');

    print.target(describeTarget(target));
    const connection = await connect(target, { env });
    try {
      const api = createApi(connection.send);
      await (globals.dryRun ? api.auth.myAccount() : api.auth.signOut());
    } catch (error) {
      // While the service still honours the token, keeping it is the only way to end it later.
      if (asPlannerError(error).code !== 'unauthenticated') throw error;
    } finally {
      await connection.close();
    }
    await updateHome(home, (_, credentials) => delete credentials.profiles[profile], globals);
    await print.saved(ended, { url }, `Your session at ${url}`, 'ended');
  },
});
