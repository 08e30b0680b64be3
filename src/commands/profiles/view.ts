import * as z from 'zod';
import { placeOf, type Target } from '../../profiles/target.ts';
import { type View, yesOrNo } from '../../resources/view.ts';

const schema = z.object({
  name: z.string(),
  current: z.boolean(),
  kind: z.enum(['embedded', 'service']),
  /** A service's URL, a file's path, or a database's URL without its password. */
  location: z.string(),
  url: z.string().nullable(),
  readOnly: z.boolean(),
  signedIn: z.boolean().nullable(),
});
type ProfileRow = z.output<typeof schema>;

export function profileRow(target: Target, current: boolean): ProfileRow {
  const service = target.kind === 'service' ? target : undefined;
  return {
    name: target.profile ?? '',
    current,
    kind: target.kind,
    location: placeOf(target),
    url: service?.url ?? null,
    readOnly: service?.readOnly ?? false,
    signedIn: service ? service.token !== undefined : null,
  };
}

export const profileView: View<ProfileRow> = {
  noun: ['profile', 'profiles'],
  schema,
  columns: [
    { header: 'Name', text: ({ name }) => name },
    { header: 'Current', text: ({ current }) => (current ? 'yes' : ''), tone: () => 'good' },
    { header: 'Kind', text: ({ kind, readOnly }) => (readOnly ? `${kind}, read-only` : kind) },
    { header: 'Signed in', text: ({ signedIn }) => (signedIn === null ? '' : yesOrNo(signedIn)), optional: true },
    { header: 'Location', text: ({ location }) => location, shrinks: true },
  ],
};
