import type { Request } from '../../api/client.ts';
import type { Notify } from '../../api/notices.ts';
import { pathPrefix } from '../../api/route.ts';
import { asPlannerError } from '../../domain/errors.ts';
import { type Connection, connect } from '../../profiles/connect.ts';
import { describeTarget, type Target } from '../../profiles/target.ts';
import type { Printer } from '../output/printer.ts';
import type { Globals } from './globals.ts';
import type { Io } from './io.ts';

/** A connection that opens when it is first used, names its target before the first write, tells of a wait, and serves `--debug`. */
export function narratedConnection(target: () => Target, globals: Globals, env: Io['env'], print: Printer): Connection {
  let opening: Promise<Connection> | undefined;
  let named = false;
  function onRetry({ message }: Error, pauseMs: number): void {
    const text = `${message} Trying again in ${(pauseMs / 1000).toFixed(1)} s.`;
    if (pauseMs >= 1000) print.note(text);
    else if (globals.debug) print.debug(text);
  }
  return {
    async send(asked) {
      const request = { ...asked, notify: tellingOfWaits(asked, print) };
      opening ??= connect(target(), { as: globals.as, env, warn: print.warn, onRetry });
      const connection = await opening;
      if (request.route.effect === 'write' && !named) {
        named = true;
        print.target(describeTarget(target()), request.mode === 'dry-run');
      }
      if (!globals.debug) return connection.send(request);

      const started = performance.now();
      const log = (outcome: string): void =>
        print.debug(`${requestLine(request)} → ${outcome} in ${Math.round(performance.now() - started)} ms`);
      try {
        const answer = await connection.send(request);
        log('ok');
        return answer;
      } catch (error) {
        log(asPlannerError(error).code);
        throw error;
      }
    },
    close: async () => (await opening?.catch(() => undefined))?.close(),
  };
}

function tellingOfWaits({ notify }: Request, print: Printer): Notify {
  let hasTold = false;
  return (notice) => {
    if (notice.kind === 'waiting' && !hasTold) {
      hasTold = true;
      print.note('Waiting for another write, such as an import, to end. This one follows by itself.');
    }
    notify?.(notice);
  };
}

/** A setting's `value` may be a secret, and only the service knows which are. */
const secretKeys = /password|token|secret|^(code|value)$/i;

function requestLine({ route, mode, input }: Request): string {
  const sent = JSON.stringify(input, (key, value) => (secretKeys.test(key) ? '[redacted]' : value));
  return `${route.method} ${pathPrefix(mode)}${route.path} ${sent}`;
}
