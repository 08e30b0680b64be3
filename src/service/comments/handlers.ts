import { type CommentTemplate, commentRecord } from '../../api/routes/comments.ts';
import { refuseIfAny } from '../../domain/errors.ts';
import { Problem, readFields } from '../../domain/fields.ts';
import { fillSlots } from '../../domain/master-data/comments.ts';
import { anyOf } from '../../domain/text.ts';
import { inPlaces, theCountry } from '../catalogue/places.ts';
import { countryFinder } from '../countries/read.ts';
import { allOf, equals } from '../db/conditions.ts';
import { byText, readPage } from '../db/paging.ts';
import type { Row } from '../db/tables.ts';
import { fromJson } from '../db/values.ts';
import type { Handlers } from '../handlers.ts';
import { recordHandlers } from '../records/handlers.ts';
import { rowsNamed } from '../records/matching.ts';
import { References, theOne } from '../references.ts';

const { countryCode: countryField, language: languageField } = commentRecord.form;

function present(rows: Row<'commentTemplates'>[]): CommentTemplate[] {
  return rows.map(({ id, version, countryCode, language, comments }) => {
    return { id, version, countryCode, language, commentsTemplates: fillSlots(fromJson(comments), {}) };
  });
}

const standard = recordHandlers({
  described: commentRecord,
  table: 'commentTemplates',
  present,

  finder:
    ({ db }, { countryCode, language }) =>
    async (reference) => {
      const templates = db
        .selectFrom('commentTemplates')
        .selectAll()
        .where(allOf(equals('countryCode', countryCode), equals('language', language)));
      const rows = await rowsNamed(templates, 'id', reference, (text) => {
        const named = languageField.read(text);
        return countryCode && !(named instanceof Problem) ? [equals('language', named)] : [];
      });
      return theOne(reference, rows, {
        noun: 'comment template',
        mend: countryCode ? '"planner comments create" adds one.' : 'Give its language with --country.',
      });
    },

  async page(request, context) {
    const references = new References();
    const there = await inPlaces('countryCode', request, references, context);
    references.refuseUnknown();
    return readPage(request, {
      matching: context.db.selectFrom('commentTemplates').where(allOf(there, equals('language', request.language))),
      select: (templates) => templates.selectAll(),
      id: 'id',
      sorts: { country: byText('countryCode'), language: byText('language') },
      defaultSort: { field: 'country', dir: 'asc' },
      present,
    });
  },

  async save(edit, { db }) {
    const { before, values } = edit;
    const { language } = values;
    const country = await edit.one('countryCode', values.countryCode, countryFinder(db));
    if (country && language && !country.languages.includes(language)) {
      const choices = country.languages.length > 0 ? `Use ${anyOf(country.languages)}, or add` : 'Add';
      const message = `${country.name} does not have this language. ${choices} it with "planner countries edit".`;
      edit.wrong({ field: 'language', message });
    }
    const place = { countryCode: country?.code, language };
    await edit.unique('language', place, 'This country already has comments in that language. Edit them instead.');
    await edit.store({
      ...place,
      comments: JSON.stringify(fillSlots(before ? fromJson(before.comments) : [], values)),
    });
  },
});

export const handlers: Handlers<'comments'> = {
  ...standard,

  async update(input, context) {
    if (input.id !== undefined) return standard.update({ ...input, id: input.id }, context);
    const { values, errors } = readFields({ countryCode: countryField, language: languageField }, input);
    refuseIfAny('Name the country and the language.', errors);
    const { id } = await standard.find({ ...values, reference: values.language ?? '' }, context);
    return standard.update({ ...input, id }, context);
  },

  async ofCountry({ code }, context) {
    const country = await theCountry(code, context);
    const templates = context.db.selectFrom('commentTemplates').selectAll().where('countryCode', '=', country.code);
    return present(await templates.orderBy('language').execute());
  },
};
