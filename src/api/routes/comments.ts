import * as z from 'zod';
import { commentFields } from '../../domain/master-data/comments.ts';
import { languageField } from '../../domain/master-data/languages.ts';
import { byCode, ownCountry, placeFilters } from '../catalogue.ts';
import { describeRecord, formBody, recordRoutes } from '../records.ts';
import { route } from '../route.ts';
import { optionalText, shapeOf, whole } from '../schemas.ts';

const commentTemplate = z.object({
  id: z.number(),
  version: z.number(),
  countryCode: z.string(),
  language: z.string(),
  /** Every slot, in order. An empty one is null. */
  commentsTemplates: z.array(optionalText),
});
export type CommentTemplate = z.output<typeof commentTemplate>;

export const commentRecord = describeRecord({
  noun: ['comment template', 'comment templates'],
  path: '/v1/planner/comments',
  schema: commentTemplate,
  form: { countryCode: ownCountry, language: languageField({ label: 'Language', required: true }), ...commentFields },
  fixed: ['countryCode', 'language'],
  filters: { ...placeFilters, language: languageField({ label: 'Language' }) },
  sorts: ['country', 'language'],
  read: 'comments.edit',
  write: 'comments.edit',
});

const standard = recordRoutes(commentRecord, ['create', 'update', 'remove']);
/** Without an id, the country and the language say which. */
const change = z.strictObject({ ...shapeOf(commentRecord.form), id: whole.optional(), version: whole.optional() });

export const routes = {
  ...standard,
  update: {
    ...standard.update,
    input: formBody(commentRecord, change.shape) as z.ZodType<z.output<typeof change>, z.input<typeof change>>,
  },
  ofCountry: route({
    method: 'GET',
    path: '/v1/planner/comments/byCountryCode/{code}',
    summary: "list a country's comment templates",
    policy: 'comments.edit',
    effect: 'read',
    input: byCode,
    output: z.array(commentTemplate),
  }),
};
