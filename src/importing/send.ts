import type { Api, CallOptions } from '../api/client.ts';
import type { ImportReport } from '../api/routes/imports.ts';
import { PlannerError } from '../domain/errors.ts';
import type { InputOf } from '../domain/fields.ts';
import { type ImportKind, importKinds } from '../domain/imports/kinds.ts';
import { customerImportOptions, importOptions, orderImportOptions } from '../domain/imports/options.ts';

export type ImportInput = InputOf<typeof customerImportOptions & typeof orderImportOptions>;

export function optionsOf(kind: ImportKind): typeof importOptions {
  return kind === 'customers' ? customerImportOptions : kind === 'orders' ? orderImportOptions : importOptions;
}

/** The spec's words for an upload that the service did not take, followed by the cause. */
function mustReconnect(kind: ImportKind): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof PlannerError && ['unauthenticated', 'unreachable'].includes(error.code))) throw error;
    const failure = `Failed to import ${importKinds[kind].subject}. You must reconnect.`;
    throw new PlannerError(error.code, `${failure} ${error.message}`, error);
  };
}

export function sendImport(
  { imports }: Api,
  kind: ImportKind,
  input: ImportInput,
  call: CallOptions,
): Promise<ImportReport> {
  switch (kind) {
    case 'customers':
    case 'rooms':
      return imports.customersAndRooms({ ...input, kind }, call);
    case 'contacts':
      return imports.contacts(input, call).catch(mustReconnect(kind));
    case 'account-managers':
      return imports.accountManagers(input, call).catch(mustReconnect(kind));
    default:
      return imports[kind](input, call);
  }
}
