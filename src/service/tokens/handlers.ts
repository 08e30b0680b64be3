import type { NamedToken } from '../../api/routes/tokens.ts';
import { can, requireRight } from '../../domain/access/rights.ts';
import { usualTokenDays } from '../../domain/access/tokens.ts';
import { daysAfter } from '../../domain/days.ts';
import { PlannerError } from '../../domain/errors.ts';
import { Problem } from '../../domain/fields.ts';
import { holdUser } from '../auth/attempts.ts';
import { holdToken, issueToken, type Token } from '../auth/tokens.ts';
import { allOf, equals } from '../db/conditions.ts';
import type { Reader, Writer } from '../db/database.ts';
import type { Row } from '../db/tables.ts';
import { flag } from '../db/values.ts';
import type { Handlers, ReadContext } from '../handlers.ts';
import { recordChange } from '../records/history.ts';
import { required, theOne } from '../references.ts';
import { userFinder } from '../users/read.ts';

type Found = Token & { username: string };

const refusal = (field: string, message: string): PlannerError =>
  new PlannerError('invalid', 'The request names something that cannot be used.', { errors: [{ field, message }] });

async function ownerOf(email: string | null | undefined, { db, caller }: ReadContext): Promise<Row<'users'>> {
  if (email && email !== caller.username) requireRight(caller.role, 'superAdmin', "manage other users' tokens");
  const user = await userFinder(db)(email ?? { id: caller.id });
  if (user instanceof Problem) throw refusal('user', user.message);
  return user;
}

/** With nobody named, a super admin looks among everybody's tokens. */
async function whoseTokens(email: string | null | undefined, context: ReadContext): Promise<number | undefined> {
  return !email && can(context.caller.role, 'superAdmin') ? undefined : (await ownerOf(email, context)).id;
}

function namedTokens(db: Reader, userId: number | undefined, name?: string | null): Promise<Found[]> {
  return db
    .selectFrom('tokens')
    .innerJoin('users', 'users.id', 'tokens.userId')
    .selectAll('tokens')
    .select('users.username')
    .where('tokens.name', 'is not', null)
    .where(allOf(equals('tokens.userId', userId), equals('tokens.name', name)))
    .orderBy('tokens.id')
    .execute();
}

function present({ name, username, readOnly, createdAt, expiresAt }: Found, now: Date): NamedToken {
  const expired = expiresAt <= now.toISOString();
  return { name: name ?? '', user: username, readOnly: readOnly === 1, createdAt, expiresAt, expired };
}

function record(tx: Writer, action: 'create' | 'revoke', { userId, name }: Found, context: ReadContext): Promise<void> {
  const changes = [{ field: 'token', from: action === 'revoke' ? name : null, to: action === 'create' ? name : null }];
  const event = { kind: 'users', recordId: userId, action: `${action}-token`, changes };
  return recordChange(tx, event, context.caller.username, context.now);
}

/** What a named token makes ends no later than it does. */
function endOf(days: number | null | undefined, parent: Token | undefined, now: Date): Date {
  const wanted = daysAfter(now, days ?? usualTokenDays);
  if (!parent || wanted <= new Date(parent.expiresAt)) return wanted;
  if (!days) return new Date(parent.expiresAt);
  throw new PlannerError('forbidden', `The token "${parent.name}" cannot make one that outlives it.`, {
    hint: `It ends on ${parent.expiresAt.slice(0, 10)}. Ask for fewer days, or sign in with a password.`,
  });
}

export const handlers: Handlers<'tokens'> = {
  async list({ user }, context) {
    return (await namedTokens(context.db, await whoseTokens(user, context))).map((each) => present(each, context.now));
  },

  async create({ name, user, readOnly, expires }, context) {
    const { write, token: held, dryRun, now } = context;
    const owner = await ownerOf(user, context);
    const parent = held?.name ? held : undefined;
    const expiresAt = endOf(expires, parent, now);
    return write(async (tx) => {
      if (!(await holdUser(tx, owner))) throw refusal('user', `${owner.username} is disabled, or has just changed.`);
      if (held) await holdToken(tx, held.id);
      const [namesake] = await namedTokens(tx, owner.id, name);
      if (namesake && !present(namesake, now).expired) {
        throw refusal('name', `${owner.username} already has a token "${name}". Revoke it, or choose another name.`);
      }
      if (namesake) await tx.deleteFrom('tokens').where('id', '=', namesake.id).execute();

      const traits = { name, readOnly: flag(Boolean(readOnly)), parentId: parent?.id };
      const token = await issueToken(tx, owner.id, now, expiresAt, traits);
      const made = (await namedTokens(tx, owner.id, name))[0] as Found;
      await record(tx, 'create', made, context);
      return { ...present(made, now), token: dryRun ? null : token };
    });
  },

  async revoke({ name, user }, context) {
    const userId = await whoseTokens(user, context);
    return context.write(async (tx) => {
      const found = required(
        theOne(String(name), await namedTokens(tx, userId, name), {
          noun: 'token',
          describe: ({ username }) => `--user ${username}`,
          mend: '"planner tokens list" shows their names.',
        }),
      );
      await tx.deleteFrom('tokens').where('id', '=', found.id).execute();
      await record(tx, 'revoke', found, context);
      return present(found, context.now);
    });
  },
};
