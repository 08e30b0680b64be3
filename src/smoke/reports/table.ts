import { counted } from '../../domain/text.ts';
import type { Tone, View } from '../../resources/view.ts';
import { type CheckResult, checkResult, type SmokeReport, smokeReport } from '../result.ts';

const tones = { passed: 'good', failed: 'bad', skipped: 'muted' } satisfies Record<string, Tone>;
const warns = ({ status, warnings }: CheckResult): boolean => status === 'passed' && warnings.length > 0;

export const checksView: View<CheckResult> = {
  noun: ['check', 'checks'],
  schema: checkResult,
  columns: [
    {
      header: 'Result',
      text: (check) => (warns(check) ? 'warning' : check.status === 'failed' ? 'FAILED' : check.status),
      tone: (check) => (warns(check) ? 'warning' : tones[check.status]),
    },
    { header: 'Check', text: ({ name }) => name },
    {
      header: 'Time',
      align: 'right',
      text: ({ status, durationMs }) => (status === 'skipped' ? '' : `${durationMs} ms`),
    },
    { header: 'Detail', shrinks: true, text: ({ message }) => message },
  ],
};

export const reportView: View<SmokeReport> = { noun: ['report', 'reports'], schema: smokeReport, columns: [] };

/** What follows the table, which leaves out the checks that a failure blocked. */
export function closingLines({ checks, passed, failed, skipped, durationMs, target }: SmokeReport): string[] {
  const blockers = checks.flatMap(({ blockedBy }) => blockedBy ?? []);
  const blocked = [...new Set(blockers)].map((name) => {
    const count = blockers.filter((each) => each === name).length;
    return `${counted(count, 'more check was', 'more checks were')} skipped, since ${name} failed.`;
  });
  const took = `${(durationMs / 1000).toFixed(1)} s`;
  return ['', ...blocked, `${passed} passed, ${failed} failed and ${skipped} skipped in ${took}, on ${target}.`];
}
