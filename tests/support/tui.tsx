import { PassThrough, Writable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { onTestFinished } from 'vitest';
import { type Api, createApi, type Request } from '../../src/api/client.ts';
import { type Status, statuses } from '../../src/domain/orders/status.ts';
import { inProcessTransport } from '../../src/service/in-process.ts';
import { startTui, type TuiOptions } from '../../src/tui/run.tsx';
import { anOrder, openCompany } from './company.ts';

/** What a terminal sends for the keys that have names. */
export const keys = {
  enter: '\r',
  escape: '\x1b',
  backspace: '\x7f',
  up: '\x1b[A',
  down: '\x1b[B',
  left: '\x1b[D',
  home: '\x1b[H',
  end: '\x1b[F',
  pageUp: '\x1b[5~',
  pageDown: '\x1b[6~',
  ctrlC: '\x03',
  refresh: '\x12',
  reopen: 'r',
  cancel: 'x',
};

export const pasted = (text: string): string => `\x1b[200~${text}\x1b[201~`;

/** An order's input, over `anOrder`. It is released unless its status is `created`, or it is a `draft`. */
type OrderSeed = { number?: number; status?: Status; draft?: boolean } & Record<string, unknown>;
type Company = Awaited<ReturnType<typeof openCompany>>;

interface Setup extends Partial<Pick<TuiOptions, 'readOnly' | 'start' | 'color'>> {
  /** The user `<as>@example.com`. */
  as?: string;
  orders?: OrderSeed[];
  size?: [columns: number, rows: number];
  /** Runs after the orders are made and before the UI starts. */
  prepare?(company: Company): Promise<unknown>;
}

/** A terminal that understands as much as the UI uses: a line is addressed, erased and written whole. */
class Terminal extends Writable {
  columns = 0;
  rows = 0;
  received = '';
  lines: string[] = [];

  override _write(chunk: Buffer, _: string, done: () => void): void {
    this.received += chunk;
    for (const part of String(chunk)
      .split(/.\[(?=\d+;1H)/)
      .slice(1)) {
      this.lines[Number.parseInt(part, 10) - 1] = part.replace(/^\d+;1H/, '');
    }
    done();
  }
}

async function seed({ api, database }: Company, { number, status = 'scheduled', draft, ...input }: OrderSeed) {
  const { id } = await api.orders.create({ ...anOrder, ...input, status: status === 'created' || draft ? 1 : 2 });
  const columns = { status: statuses[status].code, ...(number && { number }) };
  await database.write((tx) => tx.updateTable('orders').set(columns).where('id', '=', id).execute());
}

/** The way to the real service, on which a test can hold back or lose an answer. Routes are named as in `api`. */
function network(company: Company, as: string) {
  const send = inProcessTransport(company.service, { kind: 'owner', as: `${as}@example.com` });
  const traps = new Map<string, (request: Request) => Promise<unknown>>();
  const calls: string[] = [];
  const api: Api = createApi((request) => {
    const route = `${request.feature}.${request.name}`;
    const trap = traps.get(route);
    traps.delete(route);
    calls.push(route);
    return (trap ?? send)(request);
  });
  return {
    api,
    calls,
    answerNext: (route: string, answer: unknown) => traps.set(route, async () => answer),
    failNext: (route: string, error: Error) => traps.set(route, () => Promise.reject(error)),
    /** The service answers the next call at once (`reached`), but the UI hears of it only after `release`. */
    holdNext(route: string) {
      let release = () => {};
      const released = new Promise<void>((resolve) => {
        release = resolve;
      });
      const reached = new Promise<void>((resolve) => {
        traps.set(route, (request) =>
          send(request).finally(() => {
            resolve();
            return released;
          }),
        );
      });
      return { reached, release };
    },
  };
}

/** The real UI on the real service, in a terminal of its own. Each method returns once the UI is idle. */
export async function openTui({ as = 'admin', orders = [], size = [80, 24], prepare, ...options }: Setup = {}) {
  const company = await openCompany();
  for (const order of orders) await seed(company, order);
  await prepare?.(company);

  const { api, ...wire } = network(company, as);
  const terminal = Object.assign(new Terminal(), { columns: size[0], rows: size[1] });
  const keyboard = Object.assign(new PassThrough(), {
    isRaw: false,
    setRawMode: (on: boolean) => Object.assign(keyboard, { isRaw: on }),
  });
  const tui = await startTui({
    api,
    profile: 'test',
    readOnly: false,
    start: { screen: 'orders' },
    color: false,
    stdin: keyboard as unknown as NodeJS.ReadStream,
    stdout: terminal as unknown as NodeJS.WriteStream,
    ...options,
  });
  onTestFinished(async () => {
    if (!keyboard.isRaw) return;
    keyboard.write(keys.ctrlC);
    await tui.ended;
  });
  await tui.idle();

  /** Types without waiting for the service, for a test that holds an answer back. */
  async function type(chunk: string): Promise<void> {
    keyboard.write(chunk);
    await nextTurn();
  }

  /** Each argument arrives as one chunk. */
  async function press(...chunks: string[]): Promise<void> {
    for (const chunk of chunks) {
      await type(chunk);
      await tui.idle();
    }
  }

  const lines = (): string[] => terminal.lines.slice(0, terminal.rows).map(stripVTControlCharacters);

  return {
    ...tui,
    ...wire,
    company,
    terminal,
    keyboard,
    type,
    press,
    lines,
    search: (text: string) => press(`/${text}${keys.enter}`),
    submit: (text: string) => press(text + keys.enter),
    screen: () => lines().join('\n'),
    footer: () => lines().at(-1),
    /** The last row with the cursor's mark: a dialog's, if one is open. */
    cursorRow: () => lines().findLast((line) => line.startsWith('│ >')),
    async resize(columns: number, rows: number): Promise<void> {
      Object.assign(terminal, { columns, rows }).emit('resize');
      await tui.idle();
    },
  };
}
