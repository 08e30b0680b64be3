import { signalExits } from './commands/kit/exit.ts';
import { runCli } from './commands/kit/program.ts';
import { threadArgument } from './service/threads/argument.ts';

if (process.argv[2] === threadArgument) {
  void import('./service/threads/main.ts').then(({ threadMain }) => threadMain());
} else runProcess();

function runProcess(): void {
  let stopGently: (() => void) | undefined;
  let wasStopped = false;

  // Left to itself, a signal would end the process without the `exit` listeners that remove half-written files.
  for (const [signal, code] of Object.entries(signalExits)) {
    process.on(signal, () => {
      if (!stopGently) process.exit(code);
      stopGently();
      stopGently = undefined;
      wasStopped = true;
    });
  }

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
        stopGently = resolve;
      }),
  }).then((code) => {
    process.exitCode = code;
    // A log that nobody reads would keep the process waiting for ever.
    if (wasStopped) setTimeout(() => process.exit(), 2000).unref();
  });
}
