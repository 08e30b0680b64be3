import type { CommentTemplate } from '../../../api/routes/comments.ts';
import { commentSlots, commentText } from '../../../domain/master-data/comments.ts';
import { languageCodes, languages } from '../../../domain/master-data/languages.ts';
import { comments } from '../../../resources/comments.ts';
import type { RecordDialogOptions } from '../../dialogs/record.ts';
import { inputOf, listOf, type Values } from '../../form/fields.ts';
import type { ListContext, ListDescription } from '../description.ts';
import { recordList } from '../record-list.ts';

const slots = Array.from({ length: commentSlots }, (_, index) => `slot${index + 1}`);
const labels = Object.fromEntries(languageCodes.map((code) => [code, `${languages[code].name} (${code})`]));

/** Only the slots that were changed are sent, so that a colleague's other slots stay. */
function toRoute(values: Values): Values {
  const comment = slots.flatMap((key, index) => (key in values ? `${index + 1}=${values[key] ?? ''}` : []));
  return { ...values, ...(comment.length > 0 && { comment }) };
}

async function commentForm(
  item: CommentTemplate | undefined,
  { shell, values }: ListContext<CommentTemplate>,
): Promise<RecordDialogOptions<CommentTemplate>> {
  const countries = await shell.session.api.countries.all();
  function languagesOf(held: unknown): string[] {
    const country = countries.find(({ code }) => code === inputOf(undefined, held));
    return country
      ? [country.language1, country.language2, country.language3].filter((each) => each !== null)
      : languageCodes;
  }
  return {
    sections: { For: item ? [] : ['countryCode', 'language'], 'Comments, as the checklist prints them': slots },
    values: { countryCode: listOf(values.countries)[0] },
    fields: ({ countryCode }) => ({ language: { choices: languagesOf(countryCode), labels } }),
    extra: {
      fields: Object.fromEntries(slots.map((key, index) => [key, { ...commentText, label: `Comment ${index + 1}` }])),
      of: ({ commentsTemplates }) => Object.fromEntries(slots.map((key, index) => [key, commentsTemplates[index]])),
    },
    toRoute,
  };
}

export function commentList(): ListDescription<CommentTemplate> {
  const { filters, columns } = comments;
  return recordList(comments, {
    title: 'Comments',
    command: 'comments',
    columns: [
      ...columns,
      { header: 'Comments', text: (each) => each.commentsTemplates.filter(Boolean).join(' · '), shrinks: true },
    ],
    details: (each) => [{ lines: comments.moreLines?.(each) ?? [] }],
    filters: { ...filters, language: { ...filters.language, labels } },
    form: commentForm,
  });
}
