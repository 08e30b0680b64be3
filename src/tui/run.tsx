import type { Api } from '../api/client.ts';
import { requirePlannerRight } from '../domain/access/rights.ts';

export interface TuiOptions {
  api: Api;
  /** The profile's name, for the header. */
  profile: string;
  readOnly: boolean;
  start: { screen: 'orders' | 'search' } | { order: number };
  color: boolean;
  stdin: NodeJS.ReadStream;
  stdout: NodeJS.WriteStream;
}

export async function runTui(options: TuiOptions): Promise<void> {
  const account = await options.api.auth.myAccount();
  requirePlannerRight(account.role);
}
