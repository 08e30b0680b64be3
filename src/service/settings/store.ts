import { readSettings, type SettingKey, type Settings } from '../../domain/settings.ts';
import type { Reader, Writer } from '../db/database.ts';
import { recalled } from '../db/memory.ts';

export async function storedSettings(db: Reader): Promise<Map<string, string>> {
  const rows = await db.selectFrom('settings').selectAll().execute();
  return new Map(rows.map(({ key, value }) => [key, value]));
}

export function loadSettings(db: Reader): Promise<Settings> {
  return recalled(db, ['settings'], async () => readSettings(await storedSettings(db)));
}

export async function removeSetting(tx: Writer, key: SettingKey): Promise<void> {
  await tx.deleteFrom('settings').where('key', '=', key).execute();
}

export async function storeSetting<Key extends SettingKey>(
  tx: Writer,
  key: Key,
  setting: Settings[Key],
): Promise<void> {
  const value = String(setting);
  await tx
    .insertInto('settings')
    .values({ key, value })
    .onConflict((conflict) => conflict.column('key').doUpdateSet({ value }))
    .execute();
}
