import type { Account } from '../../api/routes/auth.ts';
import { startingRegion } from '../../domain/access/scope.ts';
import type { Region } from '../../domain/master-data/regions.ts';
import type { Size } from '../terminal/painter.ts';
import type { Dialog, Screen } from './layers.ts';

export interface Notice {
  kind: 'done' | 'warning' | 'error';
  text?: string;
  /** The command that does the same. */
  command?: string;
}

/** Long work that goes on while its screen is closed. */
export interface Task {
  screen: Screen;
  /** How far it is, for the status line. */
  text(): string;
  /** What quitting now would do to it, unless it would go on. */
  loss(): string | undefined;
}

export interface ShellState {
  size: Size;
  /** Absent until someone has signed in. */
  account?: Account;
  /** The home screen first. */
  layers: (Screen | Dialog)[];
  notice?: Notice;
  task?: Task;
  region: Region | 'all';
  /** How long keys have been waiting for an answer of the service. */
  waiting?: 'briefly' | 'long' | 'forWrite';
}

export type ShellEvent =
  | { type: 'resized'; size: Size }
  | { type: 'userChanged'; account: Account | undefined }
  | { type: 'accountRead'; account: Account }
  | { type: 'opened'; layer: Screen | Dialog }
  | { type: 'closed'; layer: Screen | Dialog | undefined }
  | { type: 'replaced'; old: Screen; layer: Screen }
  | { type: 'wentHome' }
  | { type: 'trailForgotten' }
  | { type: 'noticed'; notice: Notice | undefined }
  | { type: 'taskChanged'; task: Task | undefined }
  | { type: 'regionChosen'; region: Region | 'all' }
  | { type: 'waiting'; waiting: ShellState['waiting'] };

/** An error or a warning stays until it is dismissed, or until the outcome of another action replaces it. */
export function mustBeRead(notice: Notice | undefined): boolean {
  return notice !== undefined && notice.kind !== 'done';
}

/** The home screen, and all up to the last layer that holds typing. */
function kept(layers: ShellState['layers']): ShellState['layers'] {
  const lastUnsaved = layers.findLastIndex((layer) => layer.unsaved?.());
  return layers.slice(0, Math.max(0, lastUnsaved) + 1);
}

export function reduceShell(state: ShellState, event: ShellEvent): ShellState {
  const { layers } = state;
  const unread = mustBeRead(state.notice) ? state.notice : undefined;
  switch (event.type) {
    case 'resized':
      return { ...state, size: event.size };
    case 'userChanged': {
      const { account } = event;
      return { ...state, account, layers: [], notice: undefined, region: account ? startingRegion(account) : 'all' };
    }
    case 'accountRead':
      return { ...state, account: event.account };
    case 'opened':
      return { ...state, layers: [...layers, event.layer], notice: unread };
    case 'closed':
      return { ...state, layers: layers.filter((each, index) => index === 0 || each !== event.layer), notice: unread };
    case 'replaced':
      return { ...state, layers: layers.map((each) => (each === event.old ? event.layer : each)) };
    case 'wentHome':
      return { ...state, layers: kept(layers), notice: unread };
    case 'trailForgotten':
      return { ...state, layers: [...kept(layers.slice(0, -1)), ...layers.slice(-1)] };
    case 'noticed':
      return { ...state, notice: event.notice };
    case 'taskChanged':
      return { ...state, task: event.task };
    case 'regionChosen':
      return { ...state, region: event.region };
    case 'waiting':
      return { ...state, waiting: event.waiting };
  }
}
