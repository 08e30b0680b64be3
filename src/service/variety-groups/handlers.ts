import { varietyGroupRecord } from '../../api/routes/variety-groups.ts';
import { basisAfter } from '../../domain/master-data/materials.ts';
import { groupedElsewhere } from '../../domain/master-data/varieties.ts';
import { fold } from '../../domain/text.ts';
import { theCountry } from '../catalogue/places.ts';
import { countryFinder } from '../countries/read.ts';
import type { Handlers } from '../handlers.ts';
import { confirmHandler } from '../records/confirm.ts';
import { orKept } from '../records/edit.ts';
import { recordHandlers } from '../records/handlers.ts';
import { type EditContext, recordKind } from '../records/kind.ts';
import { idsOf } from '../references.ts';
import { varietyFinder } from '../varieties/read.ts';
import { groupFinder, noDose, pageOfGroups, presentGroups } from './read.ts';

const emptyGroup = ({ id }: { id: number }, { db }: EditContext): Promise<unknown> =>
  db.deleteFrom('groupedVarieties').where('groupId', '=', id).execute();

export const varietyGroupKind = recordKind({
  described: varietyGroupRecord,
  table: 'varietyGroups',
  finder: ({ db }, { countryCode }) => groupFinder(db, countryCode),
  present: presentGroups,
  page: pageOfGroups,
  beforeRemove: emptyGroup,

  async save(edit, context) {
    const { db } = context;
    const { before, values } = edit;
    const country = await edit.one('countryCode', values.countryCode, countryFinder(db));
    const countryCode = country?.code ?? before?.countryCode;
    const nameKey = values.name ? fold(values.name) : undefined;
    await edit.unique('name', { countryCode, nameKey });

    const varieties = countryCode
      ? await edit.many('varieties', values.varieties, varietyFinder(db, { countryCode }))
      : [];
    const taken = varieties.filter(({ groupId }) => groupId !== null && groupId !== before?.id);
    edit.errors.push(...groupedElsewhere(taken.map(({ name }) => name)));

    const groupId = await edit.store({
      countryCode,
      name: values.name,
      nameKey,
      oz: orKept(values.oz, before?.oz) ?? noDose,
      ozBasis: basisAfter(values.oz, before?.oz, before?.ozBasis),
      ml: orKept(values.ml, before?.ml) ?? noDose,
      mlBasis: basisAfter(values.ml, before?.ml, before?.mlBasis),
    });
    if (values.varieties === undefined) return;
    await emptyGroup({ id: groupId }, context);
    const members = idsOf(varieties).map((varietyId) => ({ varietyId, groupId }));
    if (members.length > 0) await db.insertInto('groupedVarieties').values(members).execute();
  },
});

export const handlers: Handlers<'varietyGroups'> = {
  ...recordHandlers(varietyGroupKind),
  confirm: confirmHandler(varietyGroupKind, (edit) => edit.store({ ozBasis: 'catalogue', mlBasis: 'catalogue' })),

  async ofCountry({ countryCode }, context) {
    const { code } = await theCountry(countryCode, context);
    const groups = context.db.selectFrom('varietyGroups').selectAll().where('countryCode', '=', code);
    return presentGroups(await groups.orderBy('nameKey').execute(), context);
  },
};
