import { PlannerError } from '../../domain/errors.ts';

/** The spec's words for an upload that the service did not take, followed by the cause. */
export function mustReconnect(subject: string): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof PlannerError && ['unauthenticated', 'unreachable'].includes(error.code))) throw error;
    throw new PlannerError(error.code, `Failed to import ${subject}. You must reconnect. ${error.message}`, error);
  };
}
