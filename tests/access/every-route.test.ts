import { request } from 'undici';
import { expect, test } from 'vitest';
import { allEndpoints } from '../../src/api/contract.ts';
import { modesOf, pathPrefix, pathsOf, takesBody } from '../../src/api/route.ts';
import { openCompany, userOfRole } from '../support/company.ts';

// Who may call what, typed from the specification and docs/access.md, not from the table of rights.

const everyRole = Object.keys(userOfRole);
const allBut = (...roles) => everyRole.filter((role) => !roles.includes(role));
const anyone = [...everyRole, 'no token'];
const superAdmin = ['superAdmin'];
const admins = ['superAdmin', 'admin'];
const portalUsers = allBut('applicator');
const orderEditors = allBut('reporter', 'applicator', 'technicalManager', 'serviceProvider');
const customerEditors = [...admins, 'coordinator', 'planner', 'plannerApplicator', 'serviceProvider'];
const planners = allBut('reporter', 'serviceProvider', 'applicator');

/** The first line whose effect and path fit a route holds for it. Paths are without /v1/planner. */
const expected = [
  [
    'any',
    /^\/(authenticate|password-expired|my\/(requestNew|reset)Password|resources\/info.json|openapi.json|health|ready)$/,
    anyone,
  ],
  ['write', /^\/my\/region$/, [...admins, 'technicalManager', 'reporter']],
  ['any', /^\/(my\/|logout$|tokens$|static\/|languages$)/, everyRole],
  ['any', /^\/(settings|mail)\b/, superAdmin],

  ['read', /^\/(users|providers|orders)\/scheduler$|^\/planning\//, planners],
  ['read', /^\/users\/(plannerApplicatorByProvider|assignees)\//, portalUsers],
  ['any', /^\/users\b/, superAdmin],

  ['read', /^\/archive\/byNumber\//, everyRole],
  ['read', /^\/ws\/customers\/|^\/byCountry$/, portalUsers],
  ['read', /^\/ws\/archive\/archivable\/|^\/archive\/history$/, admins],
  ['write', /^\/archive\//, admins],
  ['read', /^(\/ws)?\/archive\b/, [...admins, 'serviceProvider', 'technicalManager', 'coordinator', 'accountManager']],

  ['read', /^\/export\/(pdf|labels|itddt|orders\/pdf)$/, allBut('reporter', 'applicator')],
  ['read', /^\/export\/zip\/completed$/, everyRole],
  ['write', /^\/orders\/\{id\}\/checklist\/resend$/, superAdmin],
  ['write', /^\/checklists\/remind$/, admins],

  ['any', /^\/(jobs|job-runs|job-schedules|background|data|ws\/sftp|stats\/aficstats)\b/, admins],
  ['read', /^\/smoke\//, orderEditors],
  ['write', /^\/orders\/(strella\/)?sync\//, orderEditors],

  // Who may cancel or reopen depends on the order: tests/domain/statuses.test.ts.
  ['write', /^\/orders\/status$/, everyRole],
  ['read', /^\/orders\/(form|previousSequence)$|^\/maintenance\//, portalUsers],
  ['read', /^\/orders\/|^\/export\/checklist\/completed$/, everyRole],
  ['write', /^\/orders\/(unrelease|unassign|selfComplete|\{id\}\/attachments.*)$/, orderEditors],
  ['write', /^\/orders\/apply$/, [...orderEditors, 'applicator']],
  ['write', /^\/orders\/dropoff$/, [...admins, 'plannerApplicator', 'applicator', 'planner', 'technicalManager']],
  ['write', /^\/orders\/\{id\}\/checklist$/, [...admins, 'coordinator', 'reporter', 'technicalManager']],
  ['write', /^\/orders\/(archive|assignAccountManager)$/, [...admins, 'coordinator']],
  ['write', /^\/orders(\/(release|created|scheduler))?$/, orderEditors],

  ['read', /\/history$/, admins],
  ['write', /^\/import\/upload\/customers-rooms$/, [...admins, 'coordinator']],
  ['write', /^\/import\/upload\/(providers|countries)$/, admins],
  ['write', /^\/import\/(upload\/orders|\{id\}\/undo)$/, [...admins, 'coordinator', 'planner', 'plannerApplicator']],
  ['write', /^\/import\/upload\/(account-manager|catalogue)$|^\/contacts\/import$/, admins],
  ['write', /^\/import\/upload\/users$/, superAdmin],
  ['read', /^\/export\/users\/xlsx$/, superAdmin],
  ['read', /^\/export\/account-manager\/xlsx$|^\/account-manager\/export$/, admins],
  ['read', /^\/export\/(rooms|contacts|customers|orders|ads)\/xlsx$/, portalUsers],
  ['read', /^\/ws\/exportstats\/|^\/exports\/history\//, admins],
  ['read', /^\/import\//, orderEditors],
  ['write', /^\/customers\b/, customerEditors],
  ['write', /^\/(rooms|contacts)\b/, [...customerEditors, 'accountManager']],
  ['read', /^\/recommendation$/, portalUsers],
  ['any', /^\/(recommendation|comments)\b/, [...admins, 'technicalManager']],
  ['read', /^\/account-manager(-mapping)?\//, [...admins, 'coordinator', 'accountManager']],
  [
    'read',
    /^\/countries\/(page|find|\{id\})$/,
    [...admins, 'coordinator', 'accountManager', 'technicalManager', 'serviceProvider'],
  ],
  ['write', /^\/(providers|countries|country|crops|cropCountry|varieties|materials|formulations)\b/, admins],
  ['write', /^\/(assumptions|season|account-manager)\b/, admins],
  ['read', /^\/(customers|rooms|contacts|providers|search|exports|season|account-manager)\b/, portalUsers],
  ['read', /^\/(countries|country|crops|cropCountry|varieties|materials|formulations|assumptions)\b/, portalUsers],
];

function rolesOf({ effect, path }) {
  const short = path.replace('/v1/planner', '');
  return expected.find(([when, pattern]) => [effect, 'any'].includes(when) && pattern.test(short))?.[2];
}

test('every route lets in exactly the roles that it should, under each of its paths', async () => {
  const { url, tokenOf, failures } = await (await openCompany()).serve();
  // Signing out ends the token, so it comes last.
  const routes = (await allEndpoints())
    .map(({ route }) => route)
    .sort((a, b) => (a.path === '/logout') - (b.path === '/logout'));
  expect(routes.filter((route) => !rolesOf(route)).map(({ method, path }) => `${method} ${path}`)).toEqual([]);

  const wrong = [];
  async function tryAs(role) {
    const headers = role === 'no token' ? {} : { authorization: `Bearer ${await tokenOf(userOfRole[role])}` };
    for (const route of routes) {
      const twins = modesOf(route).map((mode) => pathPrefix(mode) + route.path);
      for (const path of new Set([...twins, ...pathsOf(route)])) {
        // No record has this id and no route this key, so whoever is let in changes nothing.
        const body = takesBody(route) ? '{"unknown": 1}' : undefined;
        const answer = await request(url + path.replace(/\{\w+\}/g, '999'), { method: route.method, headers, body });
        await answer.body.dump();
        const refusal = role === 'no token' ? 401 : 403;
        const isRight = rolesOf(route).includes(role)
          ? [200, 404, 422].includes(answer.statusCode)
          : answer.statusCode === refusal;
        if (!isRight) wrong.push(`${route.method} ${path}: ${role} got ${answer.statusCode}`);
      }
    }
  }
  await Promise.all(anyone.map(tryAs));
  expect([wrong.sort(), failures]).toEqual([[], []]);
});
