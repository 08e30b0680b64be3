import { archiveFilters } from '../../api/archive.ts';
import type { Api } from '../../api/client.ts';
import { archiveMessages } from '../../domain/archives/archive.ts';
import { asPlannerError, PlannerError } from '../../domain/errors.ts';
import type { Candidate } from '../../resources/pickers.ts';
import { joinText } from '../../resources/view.ts';
import { type FormField, type FormFields, listOf, type Values } from '../form/fields.ts';
import type { FormModel } from '../form/model.ts';
import { statusLabels } from '../state/order-query.ts';

/** What the next filter's choices follow from. */
type Choice = Candidate & { id: number; countryCode?: string };

const chain = ['archive', 'providers', 'soldTo', 'shipTo', 'crop'];

const shown = ['status', 'specialProcess', 'applicationScheduledFrom', 'applicationScheduledTo', 'numbers', 'customer'];

export const filters: FormFields = Object.fromEntries(
  [...chain, ...shown].map((key) => {
    const field: FormField = Reflect.get(archiveFilters, key);
    return [
      key,
      { ...field, ...(chain.includes(key) && { help: undefined }), ...(key === 'status' && { labels: statusLabels }) },
    ];
  }),
);

export function archiveChoice({ id, name }: { id: number; name: string }): Choice {
  return { id, label: name, reference: name };
}

function choice({ id, name }: { id: number; name: string }, word: string | null, countryCode?: string): Choice {
  return {
    id,
    label: joinText(' ', name, word && `(${word})`),
    reference: { id },
    word: word ?? undefined,
    countryCode,
  };
}

function failing(title: string): (error: unknown) => never {
  return (error) => {
    const { code, message, hint } = asPlannerError(error);
    throw new PlannerError(code, `${title}. ${message}`, { hint });
  };
}

/** Each filter offers what the ones before it leave. */
export function cascadeFields(api: Api, values: Values): Record<string, Partial<FormField>> {
  const { archive, soldTo, shipTo } = values as Record<string, Choice | null | undefined>;
  const archiveId = archive?.id ?? 0;
  const ids = (listOf(values.providers) as Choice[]).map(({ id }) => id);
  const readOnly = archive ? undefined : 'Choose an archive first.';
  return {
    archive: { pick: async () => (await api.archives.list({ region: 'all' })).map(archiveChoice) },
    providers: {
      readOnly,
      async pick() {
        const found = await api.archives
          .providers({ archive: archiveId })
          .catch(failing(archiveMessages.providersFailed));
        return found.map((each) => choice(each, each.plant));
      },
    },
    soldTo: {
      readOnly,
      async pick() {
        const asked = api.archives.soldTos({ archiveId, ids: ids.length > 0 ? ids : undefined });
        return (await asked.catch(failing(archiveMessages.soldTosFailed))).map((each) => choice(each, each.number));
      },
    },
    shipTo: {
      readOnly: soldTo ? undefined : 'Choose a sold-to first.',
      async pick() {
        const found = await api.archives.shipTos({ archiveId, soldToId: soldTo?.id ?? 0 });
        return found.map((each) => choice(each, each.number, each.address.countryCode));
      },
    },
    crop: {
      pick: async () =>
        (await api.archives.crops({ code: shipTo?.countryCode })).map(({ name }) => ({ label: name, reference: name })),
    },
  };
}

export function clearDownstream(path: string, model: FormModel): void {
  if (chain.includes(path)) for (const key of chain.slice(chain.indexOf(path) + 1)) model.set(key, undefined);
}
