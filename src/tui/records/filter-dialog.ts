import { can } from '../../domain/access/rights.ts';
import { type FormFields, type Values, withoutBlanks } from '../form/fields.ts';
import { formDialog } from '../form/layers.tsx';
import type { Dialog } from '../shell/layers.ts';
import type { Row } from '../state/list.ts';
import type { Listing } from './listing.ts';
import { filterFields, filterOf } from './query.ts';

/** Every filter that the role has. Enter applies them from any field. */
export function filterDialog<Item extends Row>(listing: Listing<Item>): Dialog {
  const { shell, described, query } = listing;
  const { api, account } = shell.session;
  const fields = Object.entries(filterFields(described)).filter(
    ([key]) => key !== 'region' || can(account.role, 'menu.region'),
  );
  function fieldsFor(values: Values): FormFields {
    const own = described.cascade?.fields(values);
    return Object.fromEntries(fields.map(([key, field]) => [key, { ...field, ...own?.[key], submits: true }]));
  }
  // The quick text becomes the filter that it stands for, so that the two cannot disagree.
  const quick = (query.text && described.find?.(query.text)) || {};
  const isShown = Object.keys(quick).every((key) => key in described.filters);
  const text = isShown ? '' : query.text;
  return formDialog(shell, {
    title: `Filter the ${described.noun[1]}`,
    verb: 'apply',
    disposable: true,
    values: { ...query.filters, ...(isShown && quick) },
    sections: (values) => [{ fields: fieldsFor(values) }],
    edited: described.cascade?.edited,
    // Tried first, so that a name that the service does not know is refused beside its field.
    send(_, { model }) {
      const filter = filterOf(described, { ...query, text, filters: withoutBlanks(model.values) });
      return described.page(api, { ...filter, pageSize: 1, total: 'none' });
    },
    sent: (_, { model }) => listing.requery({ filters: model.values, text }),
  });
}
