interface Source {
  body: AsyncIterable<Uint8Array>;
}

function unless<Result>(signal: AbortSignal, pending: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const stop = (): void => reject(signal.reason);
    signal.addEventListener('abort', stop);
    pending.then(resolve, reject).finally(() => signal.removeEventListener('abort', stop));
    if (signal.aborted) stop();
  });
}

async function* chunksOf(
  { body }: Source,
  signal: AbortSignal,
  read: (bytes: number) => void,
): AsyncIterable<Uint8Array> {
  const chunks = body[Symbol.asyncIterator]();
  let bytes = 0;
  try {
    for (let next = await unless(signal, chunks.next()); !next.done; next = await unless(signal, chunks.next())) {
      bytes += next.value.length;
      read(bytes);
      yield next.value;
    }
  } finally {
    // Not awaited: it queues behind a chunk that may never come.
    chunks.return?.().catch(() => {});
  }
}

/** A download that fails as soon as `signal` is aborted, even while its service is silent, and is then let go. */
export async function stoppable<Fetched extends Source>(
  fetching: Promise<Fetched>,
  signal: AbortSignal,
  read: (bytes: number) => void,
): Promise<Fetched> {
  try {
    const source = await unless(signal, fetching);
    return { ...source, body: chunksOf(source, signal, read) };
  } catch (error) {
    fetching.then((late) => chunksOf(late, signal, read)[Symbol.asyncIterator]().next()).catch(() => {});
    throw error;
  }
}
