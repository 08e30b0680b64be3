import { isDay } from '../../../domain/days.ts';
import { addDays } from '../../../domain/planning/period.ts';
import { addMonths, calendarLines, today } from '../../components/calendar.ts';
import { muted } from '../../text/spans.ts';
import { kindOf } from '../fields.ts';
import type { Editor, Port } from './editor.ts';
import { textEditor } from './text.ts';

const shifts: Record<string, (day: string) => string> = {
  '←': (day) => addDays(day, -1),
  '→': (day) => addDays(day, 1),
  '↑': (day) => addDays(day, -7),
  '↓': (day) => addDays(day, 7),
  PgUp: (day) => addMonths(day, -1),
  PgDn: (day) => addMonths(day, 1),
  t: today,
};

/** `9`, `930` and `9:30` as a time of day. Anything else is left for the field to refuse. */
function clockTime(text: string): string {
  const [, hours, minutes = '00'] = /^(\d\d??)(?::?(\d\d))?$/.exec(text) ?? [];
  return hours ? `${hours.padStart(2, '0')}:${minutes}` : text;
}

/** `tomorrow 9` and `+3` in full. */
function spelledOut(text: string): string {
  const [day = '', ...time] = text.trim().split(/\s+/);
  const ahead = /^[+-]\d{1,3}$/.test(day)
    ? Number(day)
    : ['yesterday', 'today', 'tomorrow'].indexOf(day.toLowerCase()) - 1;
  const isRelative = /^([+-]\d{1,3}|yesterday|today|tomorrow)$/i.test(day);
  return [isRelative ? addDays(today(), ahead) : day, clockTime(time.join(' '))].join(' ').trim();
}

export function dateEditor(port: Port): Editor {
  const { shell, field, value, set } = port;
  const hasTime = kindOf(field()) === 'moment';
  let text = textEditor(port);
  /** `typed` is the time, once a key of it was pressed. */
  const calendar = shell.value<{ day: string; time: string; typed?: string } | undefined>(undefined);
  const picked = ({ day, time, typed }: NonNullable<typeof calendar.state>): string => `${day} ${typed ?? time}`.trim();

  function unfold(): void {
    const held = spelledOut(String(value() ?? ''));
    const day = held.slice(0, 10);
    calendar.dispatch(isDay(day) ? { day, time: held.slice(11, 16) } : { day: today(), time: '' });
  }

  /** A day may be pasted as a timestamp. What cannot be read stays, for the field to refuse. */
  function asRead(typed: string): string {
    const read = field().read(typed);
    return typeof read === 'string' ? read : typed;
  }

  function finish(): boolean {
    const held = calendar.state ? picked(calendar.state) : text.isTyping() ? String(value()) : undefined;
    if (held !== undefined) set(asRead(spelledOut(held)));
    calendar.dispatch(undefined);
    text = textEditor(port);
    return true;
  }

  return {
    hint: `Type ${hasTime ? '2026-09-14 08:00, tomorrow 9' : '2026-09-14, today'} or +3; Space opens the calendar.`,
    labels: { unfold: 'calendar' },
    finish,
    type(key) {
      const open = calendar.state;
      if (!open) return (key.name !== 'Space' || (hasTime && text.isTyping())) && text.type(key);
      const shift = shifts[key.name];
      if (shift) calendar.dispatch({ ...open, day: shift(open.day) });
      else if (hasTime && /^[\d:]$/.test(key.name))
        calendar.dispatch({ ...open, typed: (open.typed ?? '') + key.name });
      else if (hasTime && key.name === 'Backspace')
        calendar.dispatch({ ...open, typed: open.typed?.slice(0, -1) ?? '' });
      else if (key.text !== undefined && key.name !== 'Space') {
        calendar.dispatch(undefined);
        text.type(key);
      } else return false;
      return true;
    },
    actions: () => (calendar.state ? { choose: port.next, fold: () => calendar.dispatch(undefined) } : { unfold }),
    line: (width) => (calendar.state ? [{ text: picked(calendar.state), inverse: true }] : text.line(width)),
    below() {
      if (!calendar.state) return [];
      const keys = ['', '', '←→↑↓ day', 'PgUp PgDn month', 't today', hasTime ? 'digits: the time' : ''];
      return calendarLines(calendar.state.day).map((line, row) => [...line, muted(`  ${keys[row] ?? ''}`)]);
    },
  };
}
