import { onTestFinished } from 'vitest';
import { createApi } from '../../src/api/client.ts';
import { demoPlan } from '../../src/service/demo/plan.ts';
import { inProcessTransport } from '../../src/service/in-process.ts';
import { createService } from '../../src/service/service.ts';
import { createWorkspace } from '../../src/service/workspace/create.ts';
import { openWorkspace } from '../../src/service/workspace/open.ts';
import { copyOf } from './templates.ts';

/** A demo workspace, closed when the test ends. `as` takes a whole email. */
export async function openDemo({ dialect = 'sqlite', orders = 400, seed = 1, now = '2026-10-27T10:00:00Z' } = {}) {
  const make = (place) => createWorkspace(place, demoPlan({ orders, seed }, new Date(now)));
  const location = await copyOf(dialect, `demo ${orders} ${seed} ${now}`, make);
  const database = await openWorkspace(location);
  onTestFinished(() => database.close());
  const service = createService(database);
  const as = (email, options?) => createApi(inProcessTransport(service, { kind: 'owner', as: email }), options);
  return { location, database, service, api: as(undefined), as };
}
