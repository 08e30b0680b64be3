import { PlannerError } from '../domain/errors.ts';
import { checkProfileName, readConfig } from './config.ts';
import type { Env, Home } from './home.ts';
import { serviceUrl } from './service-url.ts';
import {
  type Choice,
  describeTarget,
  placeOf,
  resolveTarget,
  type ServiceTarget,
  targetOf,
  urlOfEnvironment,
} from './target.ts';

type SignInPlace = ServiceTarget & { profile: string };

/** The service that `login` goes to, and the profile that will keep its token: the one for that URL, or a new one. */
export function placeToSignIn(home: Home, typedUrl: string | undefined, choice: Choice, env: Env): SignInPlace {
  const { profiles } = readConfig(home);
  const asked = typedUrl ?? (choice.profile && profiles[choice.profile] ? undefined : urlOfEnvironment(env, choice));
  if (asked === undefined) {
    const target = resolveTarget(home, choice, { PLANNER_PROFILE: env.PLANNER_PROFILE });
    if (target.kind === 'service') return target as SignInPlace;
    throw new PlannerError('usage', `${describeTarget(target)} is an embedded workspace, which needs no sign-in.`, {
      hint: 'Act as one of its users with --as EMAIL, or sign in to a service with --url URL.',
    });
  }

  const url = serviceUrl(asked, { allowHttp: true });
  const known = Object.entries(profiles).find(([, each]) => each.kind === 'service' && each.url === url)?.[0];
  const name = checkProfileName(
    choice.profile ?? (env.PLANNER_PROFILE || known) ?? freeName(url, Object.keys(profiles)),
  );
  const target = targetOf(home, name, profiles[name] ?? { kind: 'service', url }, choice);
  if (target.kind === 'service' && target.url === url) return target as SignInPlace;
  throw new PlannerError('invalid', `The profile "${name}" already stands for ${placeOf(target)}.`, {
    hint: 'Choose another name with --profile.',
  });
}

function freeName(url: string, taken: string[]): string {
  const host = new URL(url).host
    .replace(/[^\w.-]+/g, '-')
    .replace(/^\W+/, '')
    .slice(0, 60);
  let name = host;
  for (let count = 2; taken.includes(name); count++) name = `${host}-${count}`;
  return name;
}
