import { type Api, createApi } from '../../api/client.ts';
import { placeToSignIn } from '../../profiles/sign-in-place.ts';
import type { Target } from '../../profiles/target.ts';
import type { Context } from '../kit/command.ts';
import { narratedConnection } from '../kit/narrated.ts';
import { word } from '../kit/words.ts';

export const urlFlag = word({ label: "The service's URL", help: "by default the profile's", placeholder: 'URL' });

/** Whoever cannot sign in may have no profile yet, so `--url` names a service without one. */
export async function atService(
  url: string | undefined,
  context: Context,
  work: (api: Api, target: Target) => Promise<void>,
): Promise<void> {
  if (!url) return work(context.api, context.target());
  const { home, globals, io, print } = context;
  const target = { ...placeToSignIn(home, url, globals, io.env), profile: undefined };
  const connection = narratedConnection(() => target, globals, io.env, print);
  await work(createApi(connection.send, globals), target).finally(() => connection.close());
}
