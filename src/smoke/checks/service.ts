import type { Api } from '../../api/client.ts';
import { isOwnService } from '../../api/remote.ts';
import { appVersion } from '../../build-info.ts';
import { endsSoon } from '../../domain/access/sign-in.ts';
import { utcDay } from '../../domain/days.ts';
import { isObject } from '../../domain/fields.ts';
import { type Check, insist, type Run, type SmokeOptions } from '../check.ts';

type Info = Awaited<ReturnType<Api['info']['get']>>;

const shortestCommit = 7;

export function infoOf({ probe, link }: Run): Promise<Info> {
  const ofOurs = probe.client(async (request) => {
    const info = await link.send(request);
    insist(
      !isObject(info) || isOwnService(info),
      'It answers, but not as "planner serve" does: plannerApi is missing.',
      "The checks need more than the specification's routes.",
    );
    return info;
  });
  return ofOurs.info.get();
}

const versionOf = ({ appVersion, appBuildId }: Info): string =>
  `planner ${appVersion}${appBuildId ? `, build ${appBuildId}` : ''}`;

export function requireVersion(info: Info, { expectVersion: expected, wait }: SmokeOptions): void {
  if (expected === undefined) return;
  const beginsCommit = /^[0-9a-f]{40,}$/.test(info.appBuildId ?? '') && info.appBuildId?.startsWith(expected);
  const patience = wait
    ? `It was given ${wait} s. Check that the deployment went through, or allow more with --wait.`
    : 'If the deployment is still under way, wait for it with --wait SECONDS.';
  insist(
    [info.appVersion, `v${info.appVersion}`, info.appBuildId].includes(expected) ||
      (beginsCommit && expected.length >= shortestCommit),
    `It runs ${versionOf(info)}, not ${expected}.`,
    beginsCommit ? `Give at least ${shortestCommit} characters of a commit.` : patience,
  );
}

export function requireEnvironment({ buildEnv }: Info, { expectEnv: expected = buildEnv }: SmokeOptions): void {
  insist(
    buildEnv.toLowerCase() === expected.toLowerCase(),
    `It is the environment "${buildEnv}", not "${expected}".`,
    'Check the URL. An environment is named by its setting buildEnv.',
  );
}

export const reach: Check = {
  name: 'service.reach',
  needs: [],
  async make({ once }) {
    return `It answers, as the environment "${(await once(infoOf)).buildEnv}".`;
  },
};

const tls: Check = {
  name: 'service.tls',
  needs: [reach],
  applies: ({ link: { target } }) => target.kind === 'service' && target.url.startsWith('https:'),
  async make({ link, warn }) {
    const handshake = link.handshake();
    insist(handshake, 'No TLS handshake was seen.');
    const { protocol, expiresAt } = handshake;
    insist(/^TLSv1\.[2-9]$/.test(protocol), `It speaks ${protocol}, which is no longer safe.`, 'Use TLS 1.2 or later.');
    // Node refuses it sooner, unless it was told to take any certificate.
    insist(expiresAt > new Date(), `Its certificate ended on ${utcDay(expiresAt)}.`, 'Have it renewed.');
    if (endsSoon(expiresAt.toISOString(), new Date()))
      warn(`The certificate ends on ${utcDay(expiresAt)}. Have it renewed.`);
    return `${protocol}, with a certificate until ${utcDay(expiresAt)}.`;
  },
};

export const version: Check = {
  name: 'service.version',
  needs: [reach],
  async make({ once, options, warn }) {
    const info = await once(infoOf);
    requireVersion(info, options);
    if (info.appVersion !== appVersion)
      warn(`It runs planner ${info.appVersion}, and is held to the contract and the calculators of ${appVersion}.`);
    return `${versionOf(info)}.`;
  },
};

export const environment: Check = {
  name: 'service.environment',
  needs: [reach],
  applies: ({ options }) => options.expectEnv !== undefined,
  async make({ once, options }) {
    requireEnvironment(await once(infoOf), options);
    return `It is "${options.expectEnv}", as expected.`;
  },
};

const ready: Check = {
  name: 'service.ready',
  needs: [reach],
  async make({ api }) {
    await api.health.live();
    await api.health.ready();
    return 'The process and its database answer.';
  },
};

export const serviceChecks = [reach, tls, version, environment, ready];
