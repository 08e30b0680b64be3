import { once } from 'node:events';
import { createServer, request } from 'node:http';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { orderTypes } from '../../src/domain/orders/types.ts';
import { openCli, openCompanyCli } from '../support/cli.ts';
import { americanOrder, anOrder } from '../support/company.ts';
import { contentOf, fixtureOf } from '../support/order-inputs.ts';
import { holds } from '../support/properties.ts';
import { withOrders } from './support.ts';

const fed = (input) => ({ stdin: JSON.stringify(input) });

describe('edit', () => {
  test('takes flags, a file, --unset and --shift, and says what changed', async () => {
    const { planner } = await withOrders(1, { customerPO: 'PO-7', ddtNumber: '7' });
    const line = 'orders edit 100001 --file - --order-note "Gate 2" --unset customerPO --unset ddt-number --shift -1';
    const edited = await planner(`${line} --json`, fed({ orderNote: 'beaten', customerPO: 'beaten', eskerId: 'E' }));
    expect(edited.json).toMatchObject({
      ...{ orderNote: 'Gate 2', customerPO: null, ddtNumber: null, eskerId: 'E' },
      applicationScheduledDate: '2026-09-13T08:00:00+02:00',
    });
    const { stdout, stderr } = await planner('orders edit 100001 --order-note "Gate 3" --if-status created');
    expect(stdout + stderr).toContain('Gate 2 → Gate 3');
    const again = await planner('orders edit 100001 --recalculate');
    expect(again.stdout + again.stderr).toContain('left as it is');

    const { stdout: read } = await planner('orders show 100001 --as-input');
    await planner('orders edit 100001 --order-note "A colleague"');
    expect((await planner('orders edit 100001 --file -', { stdin: read })).code).toBe(6);
    expect((await planner('orders edit 100001 --shift 1 --if-status scheduled')).code).toBe(6);
    expect((await planner('orders edit 100001 --shift 1 --if-version 1')).code).toBe(6);
    expect((await planner('orders edit 100001 --file -', fed({ orderNot: 'x' }))).stderr).toContain(
      'Did you mean orderNote?',
    );
    for (const usage of [
      '',
      '--shift 1.5',
      '--unset notes',
      '--order-note x --unset orderNote',
      '100002 --shift 1 --if-version 1',
      '- --file -',
    ]) {
      expect([usage, (await planner(`orders edit 100001 ${usage}`)).code]).toEqual([usage, 2]);
    }
  });

  test('previews many orders with --dry-run, then changes each that it can', async () => {
    const { planner, api } = await withOrders(3);
    await api.orders.setStatus({ id: 2, status: -1 });
    const stdin = '100001\n100002\n100003\n';
    const changes = [
      { field: 'applicationDate', from: '2026-09-14 08:00', to: '2026-09-16 08:00' },
      { field: 'validationDate', from: '2026-09-15 08:00', to: '2026-09-17 08:00' },
    ];
    const outcomes = [
      { number: 100001, ok: true, changes },
      { number: 100002, ok: false, error: { code: 'invalid' } },
      { number: 100003, ok: true, changes },
    ];
    const table = await planner('orders edit - --shift 2 --dry-run', { stdin });
    expect(table.stdout).toMatch(/100001 +would be changed .*2026-09-14 08:00 → 2026-09-16 08:00/);
    expect(await planner('orders edit - --shift 2 --dry-run --json', { stdin })).toMatchObject({
      code: 8,
      json: outcomes,
    });
    expect(await api.orders.get({ id: 1 })).toMatchObject({ version: 1 });
    expect(await planner('orders edit - --shift 2 --json', { stdin })).toMatchObject({ code: 8, json: outcomes });
    expect(await api.orders.get({ id: 3 })).toMatchObject({ version: 2 });
  });
});

test('validate lists every fault, checks a release when asked, and stores nothing', async () => {
  const { planner } = await openCompanyCli();
  const undated = fed({ ...anOrder, applicationDate: null });
  expect(await planner('orders validate --file -', undated)).toMatchObject({
    code: 0,
    stdout: 'The order is valid.\n',
  });
  const { code, error } = await planner('orders validate --file - --release --crop KIWI --json', undated);
  expect([code, ...error.errors.map(({ field }) => field)]).toEqual([3, 'crop', 'applicationDate', 'validationDate']);
  expect((await planner('orders create --file - --json', undated)).json.number).toBe(100001);
});

describe('a lost answer', () => {
  /** The command line, behind a proxy that hangs up on the first `lost` creates once the service has answered them. */
  async function behindProxy(lost) {
    const company = await openCompanyCli();
    const { url, tokenOf } = await company.serve();
    let creates = 0;
    const proxy = createServer((asked, response) => {
      const isLost = asked.method === 'POST' && ++creates <= lost;
      const onward = request(url + asked.url, { method: asked.method, headers: asked.headers }, (answer) =>
        isLost
          ? answer.resume().on('end', () => response.destroy())
          : answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
      );
      asked.pipe(onward);
    }).listen(0, '127.0.0.1');
    await once(proxy, 'listening');
    onTestFinished(() => proxy.close().closeAllConnections());
    const { planner } = openCli({
      PLANNER_URL: `http://127.0.0.1:${proxy.address().port}`,
      PLANNER_TOKEN: await tokenOf('planner'),
    });
    const count = async () => (await company.api.orders.page({})).totalElements;
    return { create: (flags = '') => planner(`orders create --file - --json ${flags}`, fed(anOrder)), count };
  }

  test('is asked for again, and makes one order', async () => {
    const { create, count } = await behindProxy(1);
    expect(await create()).toMatchObject({ code: 0, json: { number: 100001 } });
    expect(await count()).toBe(1);
  });

  test('that stays lost is exit 7, with a key that makes the next try safe', async () => {
    const { create, count } = await behindProxy(3);
    const { code, stderr } = await create();
    expect(code).toBe(7);
    expect((await create(/--idempotency-key [\w-]+/.exec(stderr)[0])).json.number).toBe(100001);
    expect(await count()).toBe(1);
  });
});

describe('properties', () => {
  const pad = (number) => String(number).padStart(2, '0');
  // Around the changes of the clocks in Rome (29 March, 25 October) and in Yakima (8 March, 1 November).
  const instants = fc
    .tuple(fc.constantFrom('2026-03-07', '2026-03-28', '2026-10-24', '2026-10-31'), fc.integer({ min: 0, max: 95 }))
    .map(([day, halfHours]) => new Date(Date.parse(day) + halfHours * 1_800_000).toISOString());
  const text = fc.oneof(
    fc.string({ unit: 'grapheme', maxLength: 12 }),
    fc.constantFrom('0', '007', 'null', ' a,b ', '見本'),
  );
  const amount = (places, max) => fc.integer({ min: 1, max: max * 10 ** places }).map((units) => units / 10 ** places);
  const some = (fields) => fc.record(fields, { requiredKeys: [] });
  const bins = fc.integer({ min: 1, max: 1400 });

  const anyType = some({
    ...{ applicationDate: instants, orderNote: text, customerPO: text, contactLastname: text, eskerId: text },
    ...{ applicationMinutes: fc.integer({ min: 1, max: 600 }), sequence: fc.constantFrom('first', null) },
    ...{
      validator: fc.constant(null),
      validationDate: fc.constantFrom(null, '2026-11-05'),
      language: fc.constant('de'),
    },
    ...{
      contactNumber: fc.nat(99).map(pad),
      sequenceAppAlert: fc.boolean(),
      suggestedStartHarvestingDate: fc.constant('2026-09-01'),
    },
  });
  const orchard = {
    hectares: amount(2, 50),
    harvistaVarieties: fc.subarray(['Gala', 'Fuji']),
    kitInstalation2021: fc.nat(3),
  };
  const ownToType = {
    SMARTFRESH: {
      rate: fc.constantFrom('LOW', 'MEDIUM'),
      isStrella: fc.boolean(),
      materials: fc.constant([{ material: 'SAMPLE-02', quantity: 9 }]),
    },
    FRESHSTART: { room: fc.constant(null) },
    HARVISTA: { ...orchard, materials: amount(1, 9).map((quantity) => [{ material: 'SAMPLE-31', quantity }]) },
    HARVISTA_SELF_APPLICATION: orchard,
    XEDATHANE: {
      xedathaneRate: amount(3, 2).filter((rate) => rate > 0.01),
      xedathaneEstimatedTons: amount(2, 900).filter((tons) => tons > 20),
    },
    ACTIMIST: {
      isFoc: fc.boolean(),
      actimist: bins.map((numberBinsRoom) => ({
        type: 'PYR',
        region: 'EAST',
        binsSizes: [{ averageBushelWeight: 408.233, bushelsPerBin: 23, numberBinsRoom }],
      })),
    },
    ECOFOG: {
      ecoFog: fc.tuple(bins, amount(3, 90)).map(([numberBinsRoom, rate]) => ({
        ecoFogRate: 'HIGH',
        binsSizes: [{}, { materialType: 'DPA', averageBushelWeight: 320.5, numberBinsRoom, rate }],
      })),
    },
  };

  test('show --as-input round-trips for every type: into edit as no change, into create as the same order', async () => {
    const { planner, api } = await openCompanyCli();
    for (const type of orderTypes) {
      const roundTrips = async (common, own) => {
        const made = await api.orders.create({ ...fixtureOf(type), ...common, ...own });
        const { stdout: stdin } = await planner(`orders show ${made.number} --as-input`);
        const edited = (await planner(`orders edit ${made.number} --file - --json`, { stdin })).json;
        expect([edited.version, contentOf(edited)]).toEqual([1, contentOf(made)]);
        expect(contentOf((await planner('orders create --file - --json', { stdin })).json)).toEqual(contentOf(made));
      };
      await holds(fc.asyncProperty(anyType, some(ownToType[type] ?? {}), roundTrips), {
        numRuns: 4,
        seed: orderTypes.indexOf(type),
      });
    }
  });

  test("dates follow the ship-to's clock across its changes, whatever the machine's zone", async () => {
    const { api } = await openCompanyCli();
    const machineZone = process.env.TZ;
    onTestFinished(() => {
      if (machineZone) process.env.TZ = machineZone;
      else delete process.env.TZ;
    });
    const wallClock = (instant, timeZone) => new Date(instant).toLocaleString('sv-SE', { timeZone });
    const daysOn = (clock, days) =>
      new Date(Date.parse(`${clock.replace(' ', 'T')}Z`) + days * 86_400_000).toISOString().slice(0, 19);

    const isTheSameEverywhere = async (place, applicationDate, shift) => {
      const results = [];
      for (const zone of ['UTC', 'Pacific/Kiritimati', 'America/St_Johns']) {
        process.env.TZ = zone;
        const made = await api.orders.create({ ...place, validator: 'ana@example.com', applicationDate });
        results.push([made, await api.orders.update({ id: made.id, shift })].map(contentOf));
      }
      expect(results.slice(1)).toEqual([results[0], results[0]]);

      const [made, moved] = results[0];
      const clock = wallClock(applicationDate, made.timezone);
      expect(Date.parse(made.applicationScheduledDate)).toBe(Date.parse(applicationDate));
      // The clocks skip the hour from 02:00, so no other day is sure to have it.
      if (clock.slice(11, 13) === '02') return;
      const dates = [made, moved].flatMap((order) => [order.applicationScheduledDate, order.validationScheduledDate]);
      const expected = [0, 1, shift, shift + 1].map((days) => daysOn(clock, days));
      expect(dates.map((date) => date.slice(0, 19))).toEqual(expected);
      expect(dates.map((date) => daysOn(wallClock(date, made.timezone), 0))).toEqual(expected);
    };
    const places = fc.constantFrom(anOrder, americanOrder);
    await holds(fc.asyncProperty(places, instants, fc.integer({ min: -3, max: 3 }), isTheSameEverywhere), {
      numRuns: 20,
    });
  });
});
