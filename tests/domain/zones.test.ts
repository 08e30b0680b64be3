import { IANAZone } from 'luxon';
import { expect, test } from 'vitest';
import { zoneNamed } from '../../src/domain/orders/zones.ts';

const hours = (count) => count * 3_600_000;

test.each(['Europe/Rome', 'America/Santiago', 'Australia/Lord_Howe', 'Africa/Casablanca'])(
  'a remembered offset of %s is that of Intl, all year',
  (name) => {
    const times = Array.from({ length: 1250 }, (_, index) => Date.UTC(2026, 0, 1) + hours(7 * index));
    const offsetsIn = (zone) => times.map((time) => zone.offset(time));
    expect(offsetsIn(zoneNamed(name))).toEqual(offsetsIn(IANAZone.create(name)));
  },
);
