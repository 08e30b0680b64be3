import type { ServerResponse } from 'node:http';
import { type Notice, type NoticeLine, noticesType } from '../../api/notices.ts';

const heartbeat = 10_000;

/** An answer that begins with its first notice. Without one, the request is answered as any other. */
export class NoticeStream {
  private beating: NodeJS.Timeout | undefined;

  constructor(private readonly response: ServerResponse) {}

  get hasBegun(): boolean {
    return this.beating !== undefined;
  }

  readonly notify = (notice: Notice): void => {
    if (!this.hasBegun) {
      if (this.response.headersSent) return;
      // The last header keeps nginx from gathering the lines.
      this.response.writeHead(200, {
        'content-type': noticesType,
        'cache-control': 'no-store',
        'x-accel-buffering': 'no',
      });
      this.beating = setInterval(() => this.write('\n'), heartbeat);
    }
    // Each is outdated by the next, so none is kept for a client that does not read.
    if (!this.response.writableNeedDrain) this.send(notice);
  };

  end(status: number, body: unknown): void {
    clearInterval(this.beating);
    this.send({ kind: 'answer', status, body });
    this.response.end();
  }

  private send(line: NoticeLine): void {
    this.write(`${JSON.stringify(line)}\n`);
  }

  private write(text: string): void {
    if (!this.response.writableEnded && !this.response.destroyed) this.response.write(text);
  }
}
