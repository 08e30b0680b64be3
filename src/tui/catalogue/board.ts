import type * as z from 'zod';
import type { board, Recommendation, SavedCells } from '../../api/routes/recommendations.ts';
import type { Shell, Store } from '../shell/shell.ts';
import { Latest } from '../shell/work.ts';
import { atStart, type Cursor, clamp, moveCursor } from '../state/cursor.ts';
import { errorText } from '../text/messages.ts';

type Answer = z.output<typeof board>;
export type Provider = Answer['providers'][number];
export type Crop = Answer['crops'][number];

export interface Cell {
  provider: Provider;
  crop: Crop;
  /** Empty where there is none. */
  message: string;
  version: number;
}

interface State {
  providers: Provider[];
  crops: Crop[];
  stored: Map<string, Recommendation>;
  rows: Cursor;
  column: number;
  isRead: boolean;
  failure?: string;
}

export const providerText = ({ plant, name }: Provider): string => `${plant} ${name}`;
export const cellName = ({ crop, provider }: Cell): string => `${crop.name} at ${providerText(provider)}`;

/** The providers of the region by its crops, with a cursor. It knows no keys. */
export class Board {
  readonly shell: Shell;
  readonly #store: Store<State, Partial<State>>;
  readonly #latest: Latest;

  constructor(shell: Shell) {
    const start: State = { providers: [], crops: [], stored: new Map(), rows: atStart, column: 0, isRead: false };
    this.shell = shell;
    this.#store = shell.patchable<State>(start);
    this.#latest = new Latest(shell.host.work);
  }

  get state(): State {
    return this.#store.state;
  }

  get current(): Cell | undefined {
    const { providers, crops, rows, column } = this.state;
    const [provider, crop] = [providers[rows.index], crops[column]];
    return provider && crop && this.cell(provider, crop);
  }

  cell(provider: Provider, crop: Crop): Cell {
    const { message = '', version = 0 } = this.state.stored.get(`${provider.id} ${crop.id}`) ?? {};
    return { provider, crop, message, version };
  }

  move(down: number, right: number, height: number): void {
    const { providers, crops, rows, column } = this.state;
    this.#store.dispatch({
      rows: moveCursor(rows, down, providers.length, height),
      column: clamp(column + right, 0, crops.length - 1),
    });
  }

  /** Keeps the cursor on its cell, if that is still there. */
  read(): Promise<void> {
    const { shell } = this;
    return this.#latest.ask({
      ask: () => shell.session.api.recommendations.board({ region: shell.state.region }),
      answered: ({ providers, crops, recommendations }) => {
        const { current } = this;
        const index = Math.max(
          0,
          providers.findIndex(({ id }) => id === current?.provider.id),
        );
        const column = Math.max(
          0,
          crops.findIndex(({ id }) => id === current?.crop.id),
        );
        const stored = new Map(recommendations.map((each) => [`${each.providerId} ${each.cropId}`, each]));
        const rows = { ...this.state.rows, index };
        this.#store.dispatch({ providers, crops, stored, rows, column, isRead: true, failure: undefined });
      },
      failed: (error) => this.#store.dispatch({ failure: errorText(error) }),
    });
  }

  /** Gives all of the cells this message, or none of them if one has changed since it was seen. */
  async save(cells: Cell[], message: string): Promise<SavedCells> {
    const recommendations = cells.map(({ provider, crop, version }) => ({
      provider: { id: provider.id },
      crop: { id: crop.id },
      message,
      version,
    }));
    try {
      return await this.shell.session.api.recommendations.saveAll({ recommendations });
    } finally {
      await this.read();
    }
  }
}
