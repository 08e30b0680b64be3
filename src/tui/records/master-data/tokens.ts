import type { NamedToken } from '../../../api/routes/tokens.ts';
import { can } from '../../../domain/access/rights.ts';
import { tokenFields } from '../../../domain/access/tokens.ts';
import { tokenView } from '../../../resources/tokens.ts';
import { formDialog } from '../../form/layers.tsx';
import { paragraph } from '../../text/wrap.ts';
import { type ListContext, type ListDescription, wholeList } from '../description.ts';
import { eachRow } from '../each-row.ts';

type TokenRow = NamedToken & { id: string };

const rowOf = (token: NamedToken): TokenRow => ({ ...token, id: `${token.user} ${token.name}` });

function create({ shell, added }: ListContext<TokenRow>): void {
  const { api, account } = shell.session;
  const { user: _, ...own } = tokenFields;
  shell.showDialog(
    formDialog(shell, {
      title: 'New token',
      sections: [{ fields: can(account.role, 'superAdmin') ? tokenFields : own }],
      send: (input) => api.tokens.create(input),
      async sent({ token, ...made }) {
        await added(rowOf(made));
        shell.dropTypedAhead();
        shell.showDialog({
          title: `The token "${made.name}"`,
          actions: () => ({}),
          lines: ({ width }) => [
            ...paragraph(token ?? '', width, { bold: true }),
            [],
            ...paragraph('Copy it now: it is not shown again. A job puts it in PLANNER_TOKEN.', width),
          ],
        });
      },
    }),
  );
}

export function tokenList(): ListDescription<TokenRow> {
  return wholeList(tokenView, async (api) => (await api.tokens.list()).map(rowOf), {
    nameOf: ({ name, user }) => `"${name}" of ${user}`,
    actions: {
      create: { help: 'Create a token for a script', writes: true, onList: create },
      remove: eachRow({
        verb: 'revoke',
        done: 'revoked',
        help: 'Revoke tokens',
        effect: 'Tokens that were made with it end too.',
        removes: true,
        send: async (api, { name, user }) => rowOf(await api.tokens.revoke({ name, user })),
        command: ([first, ...more]) =>
          first && more.length === 0 ? ['tokens', 'revoke', first.name, '--user', first.user] : undefined,
      }),
    },
  });
}
