import { type User, userRecord } from '../../api/routes/users.ts';
import type { InputOfRoute } from '../handlers.ts';
import { type RecordHandlers, recordHandlers } from '../records/handlers.ts';
import { pageOfUsers } from './list.ts';
import { presentUsers, userFinder } from './read.ts';
import { type Extras, saveUser } from './save.ts';

export function userRecords(extras: Extras = {}): RecordHandlers<User, InputOfRoute<'users', 'page'>> {
  return recordHandlers({
    described: userRecord,
    table: 'users',
    finder: ({ db }) => userFinder(db),
    present: (rows, { db }) => presentUsers(db, rows),
    page: pageOfUsers,
    save: (edit, context) => saveUser(edit, context, extras),
  });
}
