import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { isDay, isoWithOffset, localDay } from '../../src/domain/days.ts';
import { daysLater, readMoment } from '../../src/domain/orders/appointment.ts';
import { holds } from '../support/properties.ts';

test.each([
  ['2026-09-14', 'Europe/Rome', '2026-09-14T08:00:00+02:00'],
  ['2026-12-14 23:30', 'America/St_Johns', '2026-12-14T23:30:00-03:30'],
  ['2026-09-14T20:00:00Z', 'Asia/Tokyo', '2026-09-15T05:00:00+09:00'],
  ['2026-10-25T02:30+01:00', 'Europe/Rome', '2026-10-25T02:30:00+01:00'],
])('%s in %s is %s', (text, zone, iso) => {
  expect(isoWithOffset(readMoment(text, zone))).toBe(iso);
});

test.each(['2026-07-01', '2027-01-01'])('an hour that comes twice is its first, when entered on %s', (today) => {
  vi.setSystemTime(today);
  onTestFinished(() => void vi.useRealTimers());
  expect(readMoment('2026-10-25 02:30', 'Europe/Rome').at).toBe('2026-10-25T00:30:00.000Z');
});

test('an hour that the clocks skip is refused', () => {
  expect(readMoment('2026-03-29 02:30', 'Europe/Rome').message).toContain('the clocks skip it');
});

test.each(['14/09/2026', '2026-02-29', '2026-09-14 24:00', '2026-9-14', 'tomorrow'])('%s is not a date', (text) => {
  expect(readMoment(text, 'UTC').message).toContain('Write it like 2026-09-14');
});

test('a leap day exists only in a leap year', () => {
  expect(['2028-02-29', '2100-02-29', '2026-04-31'].map(isDay)).toEqual([true, false, false]);
});

test('the day after the clocks go back is 25 hours away', () => {
  const application = readMoment('2026-10-24 08:00', 'Europe/Rome');
  expect([application.at, daysLater(application, 1, 'Europe/Rome').at]).toEqual([
    '2026-10-24T06:00:00.000Z',
    '2026-10-25T07:00:00.000Z',
  ]);
});

test('days later is the same time on the clock, across any change of the clocks', () => {
  const zones = fc.constantFrom('Europe/Warsaw', 'America/Santiago', 'Pacific/Auckland', 'Australia/Lord_Howe');
  const dayOf = (nth) => new Date(Date.UTC(2026, 0, nth)).toISOString().slice(0, 10);
  holds(
    fc.property(zones, fc.nat(730), fc.nat(200), fc.constantFrom('04:00', '23:30'), (zone, start, days, time) => {
      const later = daysLater(readMoment(`${dayOf(start)} ${time}`, zone), days, zone);
      expect(new Date(later.at).toLocaleString('sv', { timeZone: zone })).toBe(`${dayOf(start + days)} ${time}:00`);
      expect(localDay(later)).toBe(dayOf(start + days));
    }),
  );
});
