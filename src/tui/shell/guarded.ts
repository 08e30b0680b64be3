import type { Transport } from '../../api/client.ts';
import type { Notify } from '../../api/notices.ts';
import { asPlannerError } from '../../domain/errors.ts';
import { readOnlyRefusal } from '../keys/binding.ts';
import type { Place } from '../session.ts';

/** Whichever screen calls: a read-only UI writes nothing, and an ended session or a wait for another write is noticed. */
export function guarded(
  send: Transport,
  place: Pick<Place, 'profile' | 'readOnly'>,
  { sessionEnded, mustWait }: { sessionEnded(): void; mustWait(): void },
): Transport {
  return async (request) => {
    const { route, mode } = request;
    if (place.readOnly && route.effect === 'write' && mode === 'call') throw readOnlyRefusal(place.profile);
    const notify: Notify = (notice) => {
      if (notice.kind === 'waiting') mustWait();
      request.notify?.(notice);
    };
    try {
      return await send({ ...request, notify });
    } catch (error) {
      if (route.policy !== 'public' && asPlannerError(error).code === 'unauthenticated') sessionEnded();
      throw error;
    }
  };
}
