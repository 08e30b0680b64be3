import type { Region } from '../../domain/master-data/regions.ts';
import type { Size } from '../terminal/painter.ts';
import type { Dialog, Screen } from './layers.ts';

export interface Notice {
  kind: 'done' | 'warning' | 'error';
  text?: string;
  /** The command that does the same. */
  command?: string;
}

export interface ShellState {
  size: Size;
  /** The home screen first. */
  screens: Screen[];
  dialog?: Dialog;
  notice?: Notice;
  region: Region | 'all';
  /** How long keys have been waiting for an answer of the service. */
  waiting?: 'briefly' | 'long';
}

export type ShellEvent =
  | { type: 'resized'; size: Size }
  | { type: 'opened'; screen: Screen }
  | { type: 'wentBack' }
  | { type: 'trailForgotten' }
  | { type: 'dialogShown'; dialog: Dialog }
  | { type: 'dialogClosed' }
  | { type: 'noticed'; notice: Notice | undefined }
  | { type: 'regionChosen'; region: Region | 'all' }
  | { type: 'waiting'; waiting: ShellState['waiting'] };

/** An error or a warning stays until it is dismissed, or until the outcome of another action replaces it. */
export function mustBeRead(notice: Notice | undefined): boolean {
  return notice !== undefined && notice.kind !== 'done';
}

export function reduceShell(state: ShellState, event: ShellEvent): ShellState {
  const { screens } = state;
  const unread = mustBeRead(state.notice) ? state.notice : undefined;
  switch (event.type) {
    case 'resized':
      return { ...state, size: event.size };
    case 'opened':
      return { ...state, screens: [...screens, event.screen], notice: unread };
    case 'wentBack':
      return { ...state, screens: screens.slice(0, Math.max(1, screens.length - 1)), notice: unread };
    case 'trailForgotten':
      return { ...state, screens: screens.filter((_, index) => index === 0 || index === screens.length - 1) };
    case 'dialogShown':
      return { ...state, dialog: event.dialog, notice: unread };
    case 'dialogClosed':
      return { ...state, dialog: undefined };
    case 'noticed':
      return { ...state, notice: event.notice };
    case 'regionChosen':
      return { ...state, region: event.region };
    case 'waiting':
      return { ...state, waiting: event.waiting };
  }
}
