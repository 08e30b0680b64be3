import { expect, test } from 'vitest';
import { currentInterface } from '../../scripts/fixtures/interface.js';
import { breaksBetween } from './interface-breaks.ts';
import { releases } from './releases.ts';

const current = await currentInterface();

test.each(releases)('a program written against $version keeps working', ({ read }) => {
  expect(breaksBetween(JSON.parse(read('interface.json.gz')), current)).toEqual([]);
});

/** A small part of the real interface, and handles on what the cases change. */
function sample() {
  const pick = (all, keys) => Object.fromEntries(Object.entries(all).filter(([key]) => keys.includes(key)));
  const { commands, openApi } = current;
  const operations = Object.entries(openApi.paths).flatMap(([path, all]) =>
    Object.values(all).map((one) => [path, one]),
  );
  const [path] = operations.find(([, { operationId }]) => operationId === 'rooms.create');
  const schemas = pick(openApi.components.schemas, ['Error', 'rooms.find']);
  const whole = structuredClone({
    ...current,
    commands: pick(commands, ['backup', 'serve']),
    openApi: {
      paths: { '/rooms': pick(openApi.paths[path], ['post']) },
      components: { ...openApi.components, schemas },
    },
  });
  const route = whole.openApi.paths['/rooms'].post;
  const body = route.requestBody.content['application/json'].schema;
  return { whole, ...whole, ...whole.commands, route, body, room: whole.openApi.components.schemas['rooms.find'] };
}

function breaksAfter(change) {
  const changed = sample();
  change(changed);
  return breaksBetween(sample().whole, changed.whole);
}

const { assign } = Object;

test.each([
  ['planner serve was removed', (it) => delete it.commands.serve],
  ['planner serve --port was removed', (it) => delete it.serve.flags['--port']],
  ['planner serve --port is now required', (it) => it.serve.requiredFlags.push('--port')],
  [
    'planner serve --port no longer takes any value',
    (it) => assign(it.serve.flags['--port'].value, { choices: ['80'] }),
  ],
  ['planner serve needs another argument', (it) => it.serve.args.push({})],
  ['planner backup: argument 1 was removed', (it) => it.backup.args.pop()],
  ['planner backup --json.orders was removed', (it) => delete it.backup.prints.properties.orders],
  ['--format no longer takes csv', (it) => it.globalFlags['--format'].value.choices.pop()],
  ['--yes has lost -y', (it) => delete it.globalFlags['--yes'].letter],
  ['--json now needs a value', (it) => assign(it.globalFlags['--json'], { alone: false, value: {} })],
  ['The exit code of conflict has changed', (it) => assign(it.exitCodes, { conflict: 9 })],
  ['The setting mail.host was removed', (it) => it.settings.splice(it.settings.indexOf('mail.host'), 1)],
  ["The library's OrderInput was removed", (it) => it.library.splice(it.library.indexOf('OrderInput'), 1)],
  ['POST /rooms was removed', (it) => delete it.openApi.paths['/rooms']],
  ['POST /rooms: operationId has changed', (it) => assign(it.route, { operationId: 'rooms.add' })],
  [
    'POST /rooms is no longer open to planner',
    ({ route }) => assign(route, { description: route.description.replace(' planner,', '') }),
  ],
  ['POST /rooms: parameters.why is now required', (it) => it.route.parameters.push({ name: 'why', required: true })],
  ['POST /rooms: body.name was removed', (it) => delete it.body.properties.name],
  ['POST /rooms: body.name is now required', (it) => assign(it.body, { required: ['name'] })],
  [
    'POST /rooms: body.name no longer takes null',
    (it) => assign(it.body.properties.name, { type: ['string', 'number'] }),
  ],
  ['POST /rooms: body.name has a tighter maxLength', (it) => assign(it.body.properties.name, { maxLength: 5 })],
  ['POST /rooms: answer.name was removed', (it) => delete it.room.properties.name],
  ['POST /rooms: answer.name may now be null', (it) => assign(it.room.properties.name, { type: ['string', 'null'] })],
  ['POST /rooms: answer.id may now be missing', ({ room }) => room.required.splice(room.required.indexOf('id'), 1)],
  ['POST /rooms: answer.unit is no longer "M3"', (it) => assign(it.room.properties.unit, { enum: ['FT3'] })],
  ['An error.hint was removed', (it) => delete it.openApi.components.schemas.Error.properties.hint],
])('it is noticed that %s', (said, change) => {
  expect(breaksAfter(change)).toEqual([said]);
});

test('an input that loses one of its values is noticed, and one that gains some is not', () => {
  const withUnits = (unit) => {
    const { whole, body } = sample();
    body.properties.units = { type: 'array', items: unit };
    return whole;
  };
  const [one, both] = [withUnits({ const: 'M3' }), withUnits({ anyOf: [{ const: 'M3' }, { enum: ['FT3'] }] })];
  expect(breaksBetween(both, one)).toEqual(['POST /rooms: body.units[] no longer takes "FT3"']);
  expect(breaksBetween(one, both)).toEqual([]);
  expect(breaksBetween(both, withUnits({ type: 'string' }))).toEqual([]);
});

test('whatever is added passes', () => {
  const breaks = breaksAfter(({ commands, serve, globalFlags, exitCodes, library, openApi, route, body, room }) => {
    commands.prune = serve;
    serve.flags['--workers'] = { value: {} };
    serve.args.push({ optional: true });
    globalFlags['--format'].value.choices.push('yaml');
    exitCodes.locked = 9;
    library.push('createServer');
    openApi.paths['/doors'] = openApi.paths['/rooms'];
    route.description = 'Open to any user.';
    route.parameters.push({ name: 'why', required: false, schema: { type: 'string' } });
    body.properties.colour = { type: 'string' };
    body.properties.name.type.push('boolean');
    room.properties.colour = { type: 'string' };
    room.required.push('colour');
    room.properties.unit.enum.push('YD3');
  });
  expect(breaks).toEqual([]);
});
