import { asPlannerError, countedFromOne, PlannerError } from '../../domain/errors.ts';
import { safeJson, safeText } from '../../terminal/text.ts';
import { exitCodes, Interrupted, interruptedExit } from '../kit/exit.ts';
import { wantsJson } from '../kit/globals.ts';
import { type Io, wantsColor } from '../kit/io.ts';
import { painter } from './paint.ts';

const bugHint = 'This is unexpected. Run it again with --debug to see where it happened.';

/** The one place where an error becomes words on stderr and an exit code. */
export async function reportFailure(thrown: unknown, argv: readonly string[], { stderr, env }: Io): Promise<number> {
  if (thrown instanceof Interrupted) {
    stderr.write('Stopped. Nothing was changed.\n');
    return interruptedExit;
  }
  const error = asPlannerError(thrown);
  const paint = await painter(wantsColor(stderr, env));
  // The service repeats its message as an error of no field, since the spec wants one in every refusal.
  const errors = error.errors.filter(({ field }) => field !== '');
  const hint = error.hint ?? (thrown instanceof PlannerError ? undefined : bugHint);
  const cause = argv.includes('--debug') && error.cause instanceof Error ? error.cause.stack : undefined;

  const lines = [
    ...(cause?.split('\n').map(safeText) ?? []),
    `${paint('Error:', 'bad')} ${safeText(error.message)}`,
    ...errors.map(
      ({ field, message }) => `  ${paint(safeText(countedFromOne(field)), 'heading')}: ${safeText(message)}`,
    ),
    ...(hint ? [safeText(hint)] : []),
    ...(wantsJson(argv) ? [safeJson({ error: { ...error.toJSON(), errors } })] : []),
  ];
  stderr.write(`${lines.join('\n')}\n`);
  return exitCodes[error.code];
}
