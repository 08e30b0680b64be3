import * as z from 'zod';
import * as field from '../../domain/field-kinds.ts';
import { seasonFields } from '../../domain/master-data/seasons.ts';
import { describeRecord, recordRoutes } from '../records.ts';

/** Its id is its name. */
const season = z.object({ id: z.string(), version: z.number(), name: z.string() });
export type Season = z.output<typeof season>;

export const seasonRecord = describeRecord({
  noun: ['season', 'seasons'],
  path: '/v1/planner/season',
  schema: season,
  namedId: true,
  form: seasonFields,
  filters: { name: field.text({ label: 'Name', help: 'any part of it' }) },
  sorts: ['id', 'name'],
  read: 'planner',
  write: 'admin',
  fromSpec: ({ id: name, ...body }) => ({ name, ...body }),
});

export const routes = recordRoutes(seasonRecord, ['create', 'remove']);
