import { type RawBuilder, sql } from 'kysely';
import { type FieldError, PlannerError } from '../../../domain/errors.ts';
import { capitalized, counted, kebabCase } from '../../../domain/text.ts';
import type { Reader } from '../../db/database.ts';
import type { Layout } from '../../db/layout.ts';

const mostNamed = 100;

export const pluralOf = (table: string): string => kebabCase(table).replaceAll('-', ' ');
const singularOf = (table: string): string => pluralOf(table).replace(/ies$/, 'y').replace(/s$/, '');

/** The records that stand in the way of an undo. */
export class Obstacles {
  /** By table and id. */
  private readonly seen = new Set<string>();
  private readonly named: FieldError[] = [];

  constructor(
    private readonly db: Reader,
    private readonly layout: Layout,
  ) {}

  /** `ids` selects a column `id`. Answers whether it found any. */
  async add(table: string, ids: RawBuilder<unknown>, message: string): Promise<boolean> {
    const { rows } = await sql<{ id: number }>`select distinct id from (${ids}) as found order by id`.execute(this.db);
    for (const { id } of rows) {
      if (this.seen.has(`${table} ${id}`)) continue;
      this.seen.add(`${table} ${id}`);
      if (this.named.length < mostNamed) this.named.push({ field: await this.nameOf(table, id), message });
    }
    return rows.length > 0;
  }

  refusal(importId: number): PlannerError | undefined {
    const { size } = this.seen;
    if (size === 0) return undefined;
    const more = size > mostNamed ? ` The first ${mostNamed} are named.` : '';
    const cause = `${counted(size, 'record has', 'records have')} been changed or used since`;
    return new PlannerError('invalid', `Import ${importId} cannot be undone: ${cause}.${more}`, {
      errors: this.named,
      hint: 'If a later import did that, undo it first. Otherwise import a file that holds the values you want.',
    });
  }

  private async nameOf(table: string, id: number): Promise<string> {
    const query = sql<Record<string, unknown>>`select * from ${sql.table(table)} where id = ${id}`;
    const [row = {}] = (await query.execute(this.db)).rows;
    if (table === 'cropCountries') return `${await this.nameOf('crops', Number(row.cropId))} in ${row.countryCode}`;
    const key = table === 'providers' ? row.plant : (row.number ?? row.username ?? row.code);
    const words = [key, row.name && `"${row.name}"`].filter(Boolean).join(' ') || `id:${id}`;
    const owner = this.layout.keys.find((each) => each.table === table && each.target === 'customers');
    const ownerId = !key && owner && row[owner.column];
    const of = typeof ownerId === 'number' ? ` of ${(await this.nameOf('customers', ownerId)).replace('C', 'c')}` : '';
    return `${capitalized(singularOf(table))} ${words}${of}`;
  }
}
