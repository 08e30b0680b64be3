import * as z from 'zod';
import { asPlannerError } from '../../domain/errors.ts';
import type { Line, Tone, View } from '../../resources/view.ts';

const finding = z.object({
  check: z.string(),
  status: z.enum(['ok', 'warning', 'failed', 'skipped']),
  message: z.string(),
  mend: z.string().nullable(),
});
export type Finding = z.output<typeof finding>;
export type Verdict = Omit<Finding, 'check'>;

export const ok = (message: string): Verdict => ({ status: 'ok', message, mend: null });
export const skipped = (message: string): Verdict => ({ status: 'skipped', message, mend: null });
export const warning = (message: string, mend: string): Verdict => ({ status: 'warning', message, mend });
export const failed = (message: string, mend: string): Verdict => ({ status: 'failed', message, mend });

export type Check = () => Verdict | Verdict[] | Promise<Verdict | Verdict[]>;

/** What a check throws is its finding. One that the role or the service does not allow is skipped, unless others need it. */
export async function findingsOf(name: string, check: Check, isNeeded: boolean): Promise<Finding[]> {
  let verdicts: Verdict | Verdict[];
  try {
    verdicts = await check();
  } catch (thrown) {
    const { code, errorCode, message, hint = 'Mend that, and run "planner doctor" again.' } = asPlannerError(thrown);
    const isDenied = (code === 'forbidden' && !isNeeded) || errorCode === 'unsupported';
    verdicts = isDenied ? skipped(message) : failed(message, hint);
  }
  return [verdicts].flat().map((verdict) => ({ check: name, ...verdict }));
}

export const findingsView: View<Finding> = { noun: ['finding', 'findings'], schema: finding, columns: [] };

const tones: Partial<Record<Finding['status'], Tone>> = { warning: 'warning', failed: 'bad', skipped: 'muted' };

const labelWidth = 'warning  certificates  '.length;

/** Broken between words. A path that is longer than a line stays whole. */
function wrapped(text: string, width: number | undefined): string[] {
  const room = width && Math.max(width - labelWidth, 20);
  return (room ? text.match(new RegExp(`\\S.{0,${room - 1}}(?= |$)|\\S+`, 'g')) : null) ?? [text];
}

/** For a person: lines, since a table would cut a mend short. */
export function reportView(width: number | undefined): View<Finding[]> {
  const linesOf = ({ check, status, message, mend }: Finding): Line[] =>
    [...wrapped(message, width), ...(mend ? wrapped(`→ ${mend}`, width) : [])].map((text, index) => ({
      label: index === 0 ? `${status.padEnd(7)}  ${check}` : '',
      text,
      tone: tones[status],
    }));
  return {
    noun: ['report', 'reports'],
    schema: z.array(finding),
    columns: [],
    details: (findings) => [{ lines: findings.flatMap(linesOf) }],
  };
}
