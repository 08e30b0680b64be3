import { accountOf } from '../account/read.ts';
import type { Handlers } from '../handlers.ts';

// Most commands ask only for the account, so the rest is loaded when it is called.
export const handlers: Handlers<'auth'> = {
  signIn: async (input, context) => (await import('./sign-in.ts')).signIn(input, context),
  renewPassword: async (input, context) => (await import('./sign-in.ts')).renewPassword(input, context),
  requestReset: async (input, context) => (await import('./reset.ts')).requestReset(input, context),
  resetPassword: async (input, context) => (await import('./reset.ts')).resetPassword(input, context),

  async signOut(_, { write, token }) {
    const { firstOfSession } = await import('./tokens.ts');
    if (token) await write((tx) => tx.deleteFrom('tokens').where('id', '=', firstOfSession(token)).execute());
    return {};
  },

  myAccount: (_, { db, caller, token }) => accountOf(db, caller.id, token),
};
