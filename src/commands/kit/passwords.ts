import { asPlannerError, PlannerError } from '../../domain/errors.ts';
import type { Context } from './command.ts';

/** Several secrets from standard input, one a line. On a terminal there are none: they are asked for, unechoed. */
export async function pipedSecrets({ ask }: Pick<Context, 'ask'>, flag: string, names: string[]): Promise<string[]> {
  if (ask.interactive) return [];
  const lines = (await ask.secret('', { flag, piped: true })).split(/\r?\n/).filter(Boolean);
  if (lines.length === names.length) return lines;
  throw new PlannerError('usage', `With ${flag}, standard input holds ${names.join(' and then ')}, one a line.`, {
    hint: `Pipe them in, as in: printf '%s\\n' ${names.map((_, index) => `"$SECRET${index + 1}"`).join(' ')} | planner ...`,
  });
}

interface Source {
  flag: string;
  label?: string;
  piped?: boolean;
  /** It was already read. */
  given?: string;
  mismatch?: string;
}

/** Gets a new password and uses it. On a terminal, one that is refused is asked for again. */
export async function withNewPassword<Result>(
  { ask, print }: Pick<Context, 'ask' | 'print'>,
  { label = 'New password', given, ...options }: Source,
  use: (password: string) => Promise<Result>,
): Promise<Result> {
  for (;;) {
    const password = given ?? (await ask.secret(label, { ...options, isNew: true }));
    try {
      return await use(password);
    } catch (thrown) {
      const [wrong, another] = asPlannerError(thrown).errors;
      if (!ask.interactive || given !== undefined || wrong?.field !== 'newPassword' || another) throw thrown;
      print.warn(wrong.message);
    }
  }
}
