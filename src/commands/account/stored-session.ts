import { readCredentials } from '../../profiles/config.ts';
import { updateHome } from '../../profiles/update.ts';
import type { Context } from '../kit/command.ts';

/** Brings the session that `login` stored up to date, if that is the one in use, and answers whether it was. */
export async function updateStoredSession(
  { home, globals, target }: Context,
  { username, token }: { username: string; token?: string | null },
): Promise<boolean> {
  const used = target();
  if (used.kind !== 'service' || !used.profile || !used.token) return false;
  const { profile } = used;
  if (readCredentials(home).profiles[profile]?.token !== used.token) return false;
  await updateHome(
    home,
    (_, { profiles }) => {
      const stored = profiles[profile];
      // Another command may have signed in or out meanwhile.
      if (stored && stored.token === used.token)
        profiles[profile] = { ...stored, username, token: token ?? used.token };
    },
    globals,
  );
  return true;
}
