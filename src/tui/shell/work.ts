import { setTimeout as delay } from 'node:timers/promises';

/** Everything that the UI has started and not finished. A failure that reaches it is a bug, and ends the UI. */
export class Work {
  /** The UI has quit, so a long task starts nothing more. */
  ended = false;
  readonly #running = new Set<Promise<void>>();
  readonly #crash: (error: unknown) => void;

  constructor(crash: (error: unknown) => void) {
    this.#crash = crash;
  }

  track(task: Promise<void>): Promise<void> {
    const tracked: Promise<void> = task.catch(this.#crash).finally(() => this.#running.delete(tracked));
    this.#running.add(tracked);
    return tracked;
  }

  after(ms: number, task: () => void | Promise<void>): void {
    this.track(delay(ms).then(task));
  }

  async idle(): Promise<void> {
    while (this.#running.size > 0) await Promise.all(this.#running);
  }
}

export interface Question<Answer> {
  ask(): Promise<Answer>;
  answered(answer: Answer): void;
  failed(error: unknown): void;
}

/** A line of questions of which only the last one counts: the answer to an earlier one is dropped. */
export class Latest {
  #turn = 0;
  readonly #work: Work;

  constructor(work: Work) {
    this.#work = work;
  }

  ask<Answer>({ ask, answered, failed }: Question<Answer>): Promise<void> {
    const turn = ++this.#turn;
    return this.#work.track(
      ask().then(
        (answer) => (turn === this.#turn ? answered(answer) : undefined),
        (error: unknown) => (turn === this.#turn ? failed(error) : undefined),
      ),
    );
  }

  /** Asks after a pause, unless another question comes first. */
  askSoon<Answer>(ms: number, question: Question<Answer>): void {
    const turn = ++this.#turn;
    this.#work.after(ms, () => (turn === this.#turn ? this.ask(question) : undefined));
  }
}
