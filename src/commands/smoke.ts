import { Readable } from 'node:stream';
import { PlannerError } from '../domain/errors.ts';
import * as field from '../domain/field-kinds.ts';
import { counted } from '../domain/text.ts';
import { saveFile } from '../files/save-file.ts';
import { describeTarget } from '../profiles/target.ts';
import { areas, type SmokeOptions } from '../smoke/check.ts';
import { junitOf } from '../smoke/reports/junit.ts';
import { checksView, closingLines, reportView } from '../smoke/reports/table.ts';
import { tapLines } from '../smoke/reports/tap.ts';
import type { SmokeReport } from '../smoke/result.ts';
import { runSmoke } from '../smoke/run.ts';
import { type Context, command } from './kit/command.ts';
import { toggle, word } from './kit/words.ts';

function refuseIf(isWrong: unknown, message: string): void {
  if (isWrong) throw new PlannerError('usage', message);
}

function smoke(options: SmokeOptions, { print, globals, io, target }: Context): Promise<SmokeReport> {
  return print.progress('Checking', (show) =>
    runSmoke(options, {
      target: target(),
      env: io.env,
      as: globals.as,
      onlooker: {
        waiting: (reason) => print.note(`Waiting. ${reason}`),
        checking(name) {
          show(`Checking ${name}`);
          if (name === 'write.create') print.target(describeTarget(target()));
        },
        answered: ({ request, ms }) => void (globals.debug && print.debug(`${request} in ${Math.round(ms)} ms`)),
      },
    }),
  );
}

async function printReport(report: SmokeReport, tap: boolean | undefined, { print, globals }: Context): Promise<void> {
  const isTable = globals.format === 'table' && !tap;
  if (tap) for (const line of tapLines(report)) await print.line(line);
  else if (globals.format === 'json') await print.record(reportView, report);
  else await print.list(checksView, [report.checks.filter(({ blockedBy }) => !(isTable && blockedBy))]);
  if (isTable) for (const line of closingLines(report)) await print.line(line);
  for (const { name, warnings } of report.checks) for (const text of warnings) print.warn(`${name}: ${text}`);
}

function failureOf({ checks }: SmokeReport): PlannerError {
  const failed = checks.filter(({ status }) => status === 'failed');
  const hints = [...new Set(failed.flatMap(({ hint }) => hint ?? []))].slice(0, 3);
  // Those of one fault differ only in the id of their request.
  const sentences = new Set(hints.flatMap((hint) => hint.split(/(?<=\.) /)));
  return new PlannerError('failed', `${counted(failed.length, 'check')} failed.`, {
    errors: failed.map(({ name, message }) => ({ field: name, message })),
    hint: [...sentences].join(' ') || undefined,
  });
}

export default command({
  description:
    'It checks sign-in, the reads of every area, the doses, a workbook, a PDF and the background work, and changes nothing. It needs only PLANNER_URL with PLANNER_TOKEN, or with PLANNER_USERNAME and PLANNER_PASSWORD. Any failed check is exit 1. No request is repeated, and each has 15 seconds unless you give --timeout.',
  examples: [
    'planner smoke',
    'planner smoke --write --junit smoke.xml',
    'planner smoke --only orders,doses --max-latency 2000 --tap',
    'planner smoke --wait 300 --expect-env demo --json',
  ],
  flags: {
    write: toggle('Also create, release, cancel and reopen an order of the reserved smoke customer'),
    allowProduction: toggle('Let --write run where buildEnv names no test environment'),
    junit: word({ label: 'Also write the report as JUnit XML', placeholder: 'FILE' }),
    tap: toggle('Print the report as TAP'),
    wait: field.integer({
      label: 'First wait this long, at most, until it is ready and as expected',
      placeholder: 'SECONDS',
      max: 86_400,
    }),
    expectVersion: field.text({ label: 'The version or build id that it must run', placeholder: 'VERSION' }),
    expectEnv: field.text({ label: 'The buildEnv that it must have', placeholder: 'NAME' }),
    only: field.many(field.choice(areas, { label: 'Only these areas', help: areas.join(', '), placeholder: 'AREA' })),
    maxLatency: field.integer({ label: 'Fail a check with a slower request', placeholder: 'MS', min: 1 }),
    failOnSkip: toggle('Fail a check that would be skipped'),
  },
  async run({ junit, tap, ...options }, context) {
    const { globals, print } = context;
    refuseIf(tap && (globals.format !== 'table' || globals.fields), '--tap takes no other format, and no --fields.');
    refuseIf(options.allowProduction && !options.write, '--allow-production has a meaning only with --write.');
    refuseIf(options.only?.includes('write') && !options.write, '--only write needs --write too.');
    print.checkFields(globals.format === 'json' ? reportView : checksView);

    async function check(): Promise<{ report: SmokeReport; body: Readable }> {
      const report = await smoke({ ...options, dryRun: globals.dryRun }, context);
      await printReport(report, tap, context);
      return { report, body: Readable.from([Buffer.from(junitOf(report))]) };
    }
    const { report } = await (junit ? saveFile(junit, check) : check());
    if (!report.ok) throw failureOf(report);
  },
});
