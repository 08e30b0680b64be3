import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import type { Route } from '../../api/route.ts';
import { jsonOf } from '../kept-json.ts';
import type { Recipient } from '../snapshot-places.ts';
import { NoticeStream } from './notice-stream.ts';
import type { Patience } from './patience.ts';

const idHeader = 'x-request-id';
const sliceBytes = 64 * 1024;

/** One request, from its headers to the last byte of its answer. */
export class Visit implements Recipient {
  readonly id: string;
  readonly address: string | undefined;
  readonly began = performance.now();
  /** The route that it reached, and that route's path with its `{parameters}` left open. */
  place: { route?: Route; pattern: string } | undefined;
  user: string | undefined;
  private notices: NoticeStream | undefined;
  private lateStatus: number | undefined;
  private waitingSince: number | undefined;

  constructor(
    readonly incoming: IncomingMessage,
    readonly outgoing: ServerResponse,
    readonly patience: Patience,
  ) {
    const offered = this.header(idHeader) ?? '';
    this.id = /^[\w.:-]{1,64}$/.test(offered) ? offered : randomUUID();
    this.address = incoming.socket.remoteAddress;
    outgoing.setHeader(idHeader, this.id);
    // The socket is also quiet while the service itself is slow, which is not the client's fault.
    outgoing.on('timeout', () => outgoing.writableLength > 0 && this.cutOff());
  }

  header(name: string): string | undefined {
    return this.incoming.headers[name]?.toString();
  }

  get bearer(): string | undefined {
    return /^bearer +(.+)$/i.exec(this.header('authorization') ?? '')?.[1];
  }

  /** As nginx has it, 499 stands for a client that was gone before its answer was whole. */
  get status(): number {
    return this.lateStatus ?? (this.outgoing.writableEnded ? this.outgoing.statusCode : 499);
  }

  openNotices(): NoticeStream {
    this.notices = new NoticeStream(this.outgoing);
    return this.notices;
  }

  sendJson(status: number, body: unknown, headers: Record<string, string> = {}): void {
    if (!this.outgoing.headersSent) {
      this.sendWhole(status, jsonOf(body), { 'content-type': 'application/json', ...headers });
      return;
    }
    this.lateStatus = status;
    if (this.notices?.hasBegun) this.notices.end(status, body);
    // Its status is already sent, so all that is left is to cut the answer short.
    else this.cutOff();
  }

  sendWhole(status: number, bytes: Buffer, headers: Record<string, string>): void {
    if (this.outgoing.destroyed) return;
    this.outgoing.writeHead(status, { 'cache-control': 'no-store', 'content-length': bytes.length, ...headers });
    this.outgoing.end(bytes);
  }

  /** Sends as fast as the client reads, and ends `body` when the client goes. */
  async sendBody(body: AsyncIterable<Uint8Array>, headers: Record<string, string | number>): Promise<void> {
    const parts = body[Symbol.asyncIterator]();
    try {
      this.outgoing.writeHead(200, { 'cache-control': 'no-store', 'x-content-type-options': 'nosniff', ...headers });
      await pipeline(this.paced(parts), this.outgoing);
    } catch (error) {
      if (this.lateStatus) throw error;
    } finally {
      await parts.return?.();
    }
  }

  isStalled(): boolean {
    return performance.now() - (this.waitingSince ?? Number.POSITIVE_INFINITY) > this.patience.readingInCrowd;
  }

  cutOff(): void {
    this.outgoing.destroy();
  }

  private async *paced(parts: AsyncIterator<Uint8Array>): AsyncIterable<Uint8Array> {
    const failed = (error: unknown): never => {
      this.lateStatus = 500;
      throw error;
    };
    for (let part = await parts.next().catch(failed); !part.done; part = await parts.next().catch(failed)) {
      for (let start = 0; start < part.value.length; start += sliceBytes) {
        this.waitingSince = performance.now();
        yield part.value.subarray(start, start + sliceBytes);
      }
      this.waitingSince = undefined;
    }
  }
}
