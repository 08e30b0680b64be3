import type { Api } from '../../api/client.ts';
import { httpTransport } from '../../api/http-transport.ts';
import { isOwnService } from '../../api/remote.ts';
import { requestFor } from '../../api/request-for.ts';
import { appVersion } from '../../build-info.ts';
import { endsSoon, passwordWarning } from '../../domain/access/sign-in.ts';
import { tokenWarning } from '../../domain/access/tokens.ts';
import { utcDay } from '../../domain/days.ts';
import { isObject } from '../../domain/fields.ts';
import { counted } from '../../domain/text.ts';
import type { Env } from '../../profiles/home.ts';
import { ok, skipped, type Verdict, warning } from './finding.ts';

const toleratedSkewSeconds = 60;

/** What one request, which needs no sign-in, shows of a service. */
export async function sightService(url: string, env: Env): Promise<{ service: Verdict[]; clock: Verdict }> {
  const http = httpTransport({ url, env, token: async () => '' });
  try {
    const { headers, json } = await http.ask(await requestFor('info', 'get'));
    const tls = http.handshake();
    const certificate = tls && checkCertificate(tls.protocol, tls.expiresAt);
    return {
      service: [checkKind(json), ...(certificate ? [certificate] : [])],
      clock: checkClock(String(headers.date)),
    };
  } finally {
    await http.close();
  }
}

function checkKind(info: unknown): Verdict {
  const { appVersion: version, buildEnv } = isObject(info) ? info : { appVersion: null, buildEnv: null };
  if (!isOwnService(info)) {
    return warning(
      "It answers, but has only the specification's routes.",
      'List, show, cancel and reopen orders there. The rest takes "planner serve".',
    );
  }
  if (version === appVersion) return ok(`planner ${version}, ${buildEnv}`);
  return warning(`It runs planner ${version}, and this is ${appVersion}.`, 'Upgrade the older one.');
}

function checkCertificate(protocol: string, expiresAt: Date): Verdict {
  const text = `${protocol}, with a certificate that ends on ${utcDay(expiresAt)}.`;
  return endsSoon(expiresAt.toISOString(), new Date()) ? warning(text, 'Have the certificate renewed.') : ok(text);
}

function checkClock(serviceTime: string): Verdict {
  const ahead = Math.round((Date.now() - Date.parse(serviceTime)) / 1000);
  if (Number.isNaN(ahead)) return skipped('The service does not say its time.');
  if (Math.abs(ahead) <= toleratedSkewSeconds) return ok("It agrees with the service's.");
  return warning(
    `It is ${counted(Math.round(Math.abs(ahead) / 60), 'minute')} ${ahead > 0 ? 'ahead of' : 'behind'} the service's.`,
    'Switch on network time (NTP) on the machine that is wrong.',
  );
}

export async function checkSignIn(api: Api): Promise<Verdict> {
  const { username, role, namedToken, passwordExpiresAt } = await api.auth.myAccount();
  const who = `${username}, ${role}${namedToken ? `, by the token "${namedToken.name}"` : ''}`;
  const ending = namedToken ? tokenWarning(namedToken, new Date()) : passwordWarning(passwordExpiresAt, new Date());
  return ending ? warning(who, ending) : ok(who);
}
