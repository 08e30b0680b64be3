import { badCredentials, blocked } from '../../domain/access/sign-in.ts';
import type { PlannerError } from '../../domain/errors.ts';
import type { Settings } from '../../domain/settings.ts';
import type { Reader, Writer } from '../db/database.ts';
import { takeLock } from '../db/lock.ts';
import type { Row } from '../db/tables.ts';
import { flag } from '../db/values.ts';
import type { PublicContext, Writing } from '../handlers.ts';
import { recordChange } from '../records/history.ts';
import { loadSettings } from '../settings/store.ts';
import { addressOf } from './origin.ts';
import { passwordMatches } from './password-hashes.ts';
import { addTo, fullUntil, refuseIfFull, type Tally } from './tallies.ts';

/** One request that offers a password or a code. */
interface Attempt extends PublicContext, Writing {
  settings: Settings;
  address: string;
}

export async function attemptOf(context: PublicContext & Writing): Promise<Attempt> {
  const settings = await loadSettings(context.db);
  return { ...context, settings, address: addressOf(context.door.origin, settings['signIn.trustedProxies']) };
}

/** Only failures count, so a job may sign in for every command that it runs. */
export function failures({ address, settings }: Attempt): Tally {
  return { what: 'failed sign-ins from your address', of: address, most: settings['signIn.addressLimit'], minutes: 5 };
}

/** An email that is nobody's is blocked as a user is. Otherwise five guesses would tell the two apart. */
function strangerFailures({ settings }: Attempt, username: string): Tally {
  return { what: 'wrong passwords', of: username, most: settings['signIn.blockAfter'], minutes: 90 * 24 * 60 };
}

/** Runs work that hashes passwords, within the address's limit and in its turn. */
export async function inTurn<Result>(
  context: PublicContext & Writing,
  work: (attempt: Attempt) => Promise<Result>,
): Promise<Result> {
  const attempt = await attemptOf(context);
  const checkLimit = (): Promise<void> => refuseIfFull(attempt.db, failures(attempt), attempt.now);
  await checkLimit();
  // Again after the wait, so that a flood which has reached the limit drains without being hashed.
  return attempt.door.takeTurn(attempt.address, () => checkLimit().then(() => work(attempt)));
}

/** A disabled user is treated as an unknown one. */
export async function standingOf(
  db: Reader,
  attempt: Attempt,
  username: string,
): Promise<{ user: Row<'users'> | undefined; isBlocked: boolean }> {
  const enabled = db.selectFrom('users').selectAll().where('enabled', '=', 1);
  const user = await enabled.where('username', '=', username).executeTakeFirst();
  const strangerIsBlocked = Boolean(await fullUntil(db, strangerFailures(attempt, username), attempt.now));
  return { user, isBlocked: user ? user.blocked === 1 : strangerIsBlocked };
}

/**
 * The user whose password this is. The verdict is given under a lock, after the slow hash: however many guesses run
 * at once, those past the count learn nothing, and right passwords in parallel block nobody.
 */
export async function provePassword(
  attempt: Attempt,
  typedName: string,
  password: string,
  wrong: () => PlannerError = badCredentials,
): Promise<Row<'users'>> {
  const { db, door, dialect, now } = attempt;
  const username = typedName.trim().toLowerCase();
  const before = await standingOf(db, attempt, username);
  const matches = !before.isBlocked && (await passwordMatches(password, before.user?.passwordHash));

  const verdict = await door.writeAnyway(async (tx) => {
    await takeLock(tx, dialect, 'signIn');
    const { user, isBlocked } = await standingOf(tx, attempt, username);
    if (user && matches && !isBlocked && user.passwordHash === before.user?.passwordHash) {
      if (user.wrongPasswords > 0 && !attempt.dryRun) await setWrongPasswords(tx, attempt, user, 0);
      return user;
    }
    await addTo(tx, failures(attempt), now);
    if (isBlocked || before.isBlocked) return blocked();
    if (user) await setWrongPasswords(tx, attempt, user, user.wrongPasswords + 1);
    else await addTo(tx, strangerFailures(attempt, username), now);
    return wrong();
  });
  if (verdict instanceof Error) throw verdict;
  return verdict;
}

async function setWrongPasswords(tx: Writer, attempt: Attempt, { id }: Row<'users'>, count: number): Promise<void> {
  const blocks = count >= attempt.settings['signIn.blockAfter'];
  await tx
    .updateTable('users')
    .set({ wrongPasswords: count, blocked: flag(blocks) })
    .where('id', '=', id)
    .execute();
  if (!blocks) return;
  const changes = [{ field: 'blockedByPassword', from: false, to: true }];
  await recordChange(tx, { kind: 'users', recordId: id, action: 'block', changes }, 'sign-in', attempt.now);
}

/** Keeps the user from being changed until this transaction ends. False if their password or status just changed. */
export async function holdUser(tx: Writer, { id, passwordHash }: Row<'users'>): Promise<boolean> {
  const held = await tx
    .updateTable('users')
    .set((row) => ({ version: row.ref('version') }))
    .where('id', '=', id)
    .returning(['passwordHash', 'enabled'])
    .executeTakeFirst();
  return held?.enabled === 1 && held.passwordHash === passwordHash;
}
