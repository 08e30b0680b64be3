import { PassThrough, Writable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { onTestFinished } from 'vitest';
import { createApi, type Request, type Transport } from '../../src/api/client.ts';
import { type Status, statuses } from '../../src/domain/orders/status.ts';
import { connect } from '../../src/profiles/connect.ts';
import { homeOf } from '../../src/profiles/home.ts';
import { SessionKeeper } from '../../src/profiles/session-keeper.ts';
import { resolveTarget, type ServiceTarget } from '../../src/profiles/target.ts';
import { updateHome } from '../../src/profiles/update.ts';
import { inProcessTransport } from '../../src/service/in-process.ts';
import { startTui, type TuiOptions } from '../../src/tui/run.tsx';
import type { Shell } from '../../src/tui/shell/shell.ts';
import { openCli } from './cli.ts';
import { anOrder, openCompany } from './company.ts';

/** What a terminal sends for the keys that have names. */
export const keys = {
  enter: '\r',
  escape: '\x1b',
  backspace: '\x7f',
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  tab: '\t',
  shiftTab: '\x1b[Z',
  save: '\x13',
  clear: '\x15',
  removeRow: '\x04',
  help: '\x1bOP',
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

interface Setup extends Partial<Pick<TuiOptions, 'readOnly' | 'start' | 'color' | 'dataFolder'>> {
  /** The user `<as>@example.com`. */
  as?: string;
  /** Over HTTP, from a profile that has a session of `as`, or none. */
  service?: 'signedIn' | 'signedOut';
  orders?: OrderSeed[];
  /** That of an earlier start. */
  company?: Company;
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
function network(send: Transport) {
  const traps = new Map<string, (request: Request) => Promise<unknown>>();
  const calls: string[] = [];
  const trapped: Transport = (request) => {
    const route = `${request.feature}.${request.name}`;
    const trap = traps.get(route);
    traps.delete(route);
    calls.push(route);
    return (trap ?? send)(request);
  };
  return {
    send: trapped,
    calls,
    answerNext: (route: string, answer: unknown) => traps.set(route, async () => answer),
    failNext: (route: string, error: Error) => traps.set(route, () => Promise.reject(error)),
    /** The service acts on the next call, but its answer never arrives. */
    loseNext: (route: string, error: Error) =>
      traps.set(route, (request) => send(request).then(() => Promise.reject(error))),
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

/** The profile `test` of a new home, for the company's service. `planner` is the command line in that home. */
async function serviceProfile(company: Company, as: string | undefined) {
  const { url, tokenOf } = await company.serve();
  const cli = openCli();
  const home = await homeOf({ PLANNER_HOME: cli.home });
  const token = as && (await tokenOf(as));
  await updateHome(home, (config, credentials) => {
    Object.assign(config, { current: 'test', profiles: { test: { kind: 'service', url } } });
    if (token) credentials.profiles.test = { url, token, username: `${as}@example.com` };
  });
  const target = resolveTarget(home, {}, {}) as ServiceTarget;
  const { send, close } = await connect(target, { env: {} });
  onTestFinished(close);
  return { send, keeper: new SessionKeeper(home, target, createApi(send)), planner: cli.planner };
}

/** The real UI on the real service, in a terminal of its own. Each method returns once the UI is idle. */
export async function openTui({
  as = 'admin',
  orders = [],
  size = [80, 24],
  prepare,
  service,
  company: earlier,
  ...options
}: Setup = {}) {
  const company = earlier ?? (await openCompany());
  for (const order of orders) await seed(company, order);
  await prepare?.(company);

  const remote = service && (await serviceProfile(company, service === 'signedIn' ? as : undefined));
  const { send, ...wire } = network(
    remote?.send ?? inProcessTransport(company.service, { kind: 'owner', as: `${as}@example.com` }),
  );
  const terminal = Object.assign(new Terminal(), { columns: size[0], rows: size[1] });
  const keyboard = Object.assign(new PassThrough(), {
    isRaw: false,
    setRawMode: (on: boolean) => Object.assign(keyboard, { isRaw: on }),
  });
  const tui = await startTui({
    send,
    keeper: remote?.keeper,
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
    planner: remote?.planner,
    /** Opens a screen or a dialog that no key leads to. */
    async show(open: (shell: Shell) => unknown): Promise<void> {
      await open(tui.shell);
      await tui.idle();
    },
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
