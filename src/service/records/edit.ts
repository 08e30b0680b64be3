import { sql } from 'kysely';
import { type FieldError, PlannerError, refuseIfAny } from '../../domain/errors.ts';
import { type FieldChange, type Fields, readFields, type ValuesOf, withNewErrors } from '../../domain/fields.ts';
import { allOf, equals } from '../db/conditions.ts';
import type { Writer } from '../db/database.ts';
import type { Row, Tables } from '../db/tables.ts';
import { References } from '../references.ts';

export interface Stored {
  id: number;
  version: number;
}

export type RecordTable = { [T in keyof Tables]: Row<T> extends Stored ? T : never }[keyof Tables];

/** `undefined` leaves a column as it is. The form's required fields see to it that no `null` meets a `not null`. */
type Columns<Table extends RecordTable> = { [K in keyof Row<Table>]?: Row<Table>[K] | null };

/** One create or edit, from the values that were sent to the stored row. Everything wrong is refused together. */
export class Edit<Table extends RecordTable, Before extends Stored, Form extends Fields> extends References {
  /** A key that was left out, or could not be read, is absent. */
  readonly values: ValuesOf<Form>;
  /** For the history: changes that the record's JSON does not show, such as a new password. */
  readonly hiddenChanges: FieldChange[] = [];
  id: number | undefined;

  constructor(
    private readonly place: { tx: Writer; table: Table; refusal: string },
    /** Absent for a new record. */
    readonly before: Before | undefined,
    form: Form,
    input: Record<string, unknown>,
  ) {
    super();
    const { values, errors } = readFields(form, input, { partial: before !== undefined });
    this.values = values;
    this.errors.push(...errors);
    this.id = before?.id;
  }

  /** A field keeps its first error, so an unknown provider is not also reported as a missing one. */
  wrong(...errors: FieldError[]): void {
    this.errors.splice(0, Infinity, ...withNewErrors(this.errors, errors));
  }

  /** Marks `field` as wrong when another record has all these values, whether or not the caller can reach it. */
  async unique(field: string, columns: Columns<Table>, message = 'Already exists'): Promise<void> {
    const entries = Object.entries(columns) as [string, string | number | null | undefined][];
    if (entries.some(([, value]) => value === null || value === undefined)) return;
    const same = allOf(...entries.map(([column, value]) => equals(column, value)));
    const query = sql`select 1 from ${sql.table(this.place.table)} where ${same} and id <> ${this.id ?? 0} limit 1`;
    if ((await query.execute(this.place.tx)).rows.length > 0) this.wrong({ field, message });
  }

  /** For a refusal whose title depends on what the record turns out to be. */
  refuseAs(title: string): void {
    this.place.refusal = title;
  }

  refuseIfWrong(): void {
    refuseIfAny(this.place.refusal, this.errors);
  }

  /** Refuses if anything is wrong; else inserts or updates the record's own row, and answers its id. */
  async store(columns: Columns<Table>): Promise<number> {
    this.refuseIfWrong();
    const { tx, table } = this.place;
    const given = Object.entries(columns).filter(([, value]) => value !== undefined);
    if (this.id === undefined) {
      const names = sql.join(given.map(([column]) => sql.id(column)));
      const values = sql.join(given.map(([, value]) => value));
      const insert = sql<Stored>`insert into ${sql.table(table)} (${names}) values (${values}) returning id`;
      this.id = ((await insert.execute(tx)).rows[0] as Stored).id;
    } else if (given.length > 0) {
      const assignments = sql.join(given.map(([column, value]) => sql`${sql.id(column)} = ${value}`));
      await sql`update ${sql.table(table)} set ${assignments} where id = ${this.id}`.execute(tx);
    }
    return this.id;
  }
}

/** What a field will be after an edit: what was sent, a clearing `null` included, else what is stored. */
export function orKept<Sent, Kept>(sent: Sent | undefined, kept: Kept | undefined): Sent | Kept | null {
  return sent === undefined ? (kept ?? null) : sent;
}

export function staleRecord(noun: string): PlannerError {
  return new PlannerError('conflict', `Someone else changed this ${noun} since you read it.`, {
    hint: 'Read it again, and make your change on what it is now.',
  });
}

/** Raises a row's version, if it is still the one that was read. */
export async function raiseVersion(
  tx: Writer,
  table: RecordTable,
  { id, version }: Stored,
  noun: string,
): Promise<void> {
  const update = sql`update ${sql.table(table)} set version = ${version + 1} where id = ${id} and version = ${version}`;
  if (!(await update.execute(tx)).numAffectedRows) throw staleRecord(noun);
}

/** The refusal of a delete, under the spec's title. */
export function notDeleted(hint: string): PlannerError {
  return new PlannerError('invalid', 'Failed to Delete', { hint });
}

export async function deleteRow(tx: Writer, table: RecordTable, { id }: Stored): Promise<void> {
  await sql`delete from ${sql.table(table)} where id = ${id}`.execute(tx);
}
