/** Everything that a command takes from its process, so that a test can run one in its own. */
export interface Io {
  readonly stdin: NodeJS.ReadStream;
  stdout: NodeJS.WriteStream;
  stderr: NodeJS.WriteStream;
  env: Record<string, string | undefined>;
  /** Waits for Ctrl+C or SIGTERM, which then no longer end the process at once. */
  untilStopped(): Promise<void>;
}

export function wantsColor(stream: NodeJS.WriteStream, env: Io['env']): boolean {
  return Boolean(stream.isTTY) && !env.NO_COLOR && env.TERM !== 'dumb';
}
