import { interruptedExit } from './commands/kit/exit.ts';
import { runCli } from './commands/kit/program.ts';

let onStop = (): void => process.exit(interruptedExit);
process.on('SIGINT', () => onStop());

void runCli(process.argv.slice(2), {
  // Opening stdin costs start-up time, and most commands never read it.
  get stdin() {
    return process.stdin;
  },
  stdout: process.stdout,
  stderr: process.stderr,
  env: process.env,
  untilStopped: () =>
    new Promise((resolve) => {
      const interrupt = onStop;
      onStop = (): void => {
        onStop = interrupt;
        resolve();
      };
      process.once('SIGTERM', onStop);
    }),
}).then((code) => {
  process.exitCode = code;
});
