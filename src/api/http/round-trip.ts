import { type Agent, type ClientRequest, type IncomingHttpHeaders, type IncomingMessage, request } from 'node:http';
import { Readable } from 'node:stream';

export interface Sent {
  method: string;
  path: string;
  headers: Record<string, string>;
  body?: string | Blob;
  /** The longest silences in milliseconds, before the answer's headers and within its body. */
  headersTimeout: number;
  bodyTimeout: number;
}

/** Its body must be read to the end, or destroyed. */
export interface Answer {
  statusCode: number;
  headers: IncomingHttpHeaders;
  body: Readable;
}

const failure = (code: string): Error => Object.assign(new Error(code), { code });

/** Sends one request, and answers as soon as the headers have come. */
export function roundTrip(agent: Agent, sent: Sent): Promise<Answer> {
  const { method, path, body } = sent;
  const framing = body instanceof Blob && { 'content-type': body.type, 'content-length': body.size };
  return new Promise((resolve, reject) => {
    const asked = request({ agent, method, path, headers: { ...sent.headers, ...framing } });
    asked.on('error', reject).on('close', () => reject(failure('ECONNRESET')));
    asked.on('response', (answer) => {
      // Without a listener, Node would keep the cause of a cut from whoever reads later.
      answer.on('error', () => undefined);
      // A refusal may come before the end of an upload.
      answer.on('end', () => asked.writableFinished || asked.destroy());
      resolve({ statusCode: answer.statusCode ?? 0, headers: answer.headers, body: answer });
    });
    limitSilences(asked, sent);
    if (body instanceof Blob) upload(body, asked);
    else asked.end(body);
  });
}

function upload(body: Blob, asked: ClientRequest): void {
  const source = Readable.fromWeb(body.stream());
  asked.on('close', () => source.destroy());
  source.on('error', (error) => asked.destroy(error)).pipe(asked);
}

/** While our own reader lags, as a pager does, the silence is not the service's. */
function limitSilences(asked: ClientRequest, { headersTimeout, bodyTimeout }: Sent): void {
  asked.once('socket', (socket) => {
    let answer: IncomingMessage | undefined;
    const restart = (): unknown => socket.setTimeout(answer ? bodyTimeout : headersTimeout);
    const giveUp = (): unknown =>
      answer?.complete || socket.isPaused() || (answer ?? asked).destroy(failure('ERR_SOCKET_TIMEOUT'));
    asked.once('response', (response) => {
      answer = response;
      restart();
    });
    asked.once('close', () => socket.off('resume', restart).off('timeout', giveUp));
    socket.on('resume', restart).on('timeout', giveUp);
    restart();
  });
}
