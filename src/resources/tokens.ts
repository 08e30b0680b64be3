import { type NamedToken, namedToken } from '../api/routes/tokens.ts';
import { wallClock } from '../domain/days.ts';
import type { View } from './view.ts';

export const tokenView: View<NamedToken> = {
  noun: ['token', 'tokens'],
  schema: namedToken,
  columns: [
    { header: 'Name', text: (token) => token.name, shrinks: true },
    { header: 'User', text: (token) => token.user, shrinks: true },
    { header: 'Access', text: ({ readOnly }) => (readOnly ? 'read-only' : 'full') },
    {
      header: 'Ends (UTC)',
      text: ({ expiresAt, expired }) => `${wallClock(expiresAt)}${expired ? ' (ended)' : ''}`,
      tone: ({ expired }) => (expired ? 'bad' : undefined),
    },
    { header: 'Created (UTC)', text: (token) => wallClock(token.createdAt), optional: true },
  ],
};
