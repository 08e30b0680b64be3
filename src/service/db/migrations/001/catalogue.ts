import type { Schema } from '../../migration.ts';
import { country, idOf, integer, text, version } from './columns.ts';

export async function catalogue({ createTable, createIndex }: Schema): Promise<void> {
  await createTable('countries', {
    id: 'id',
    code: 'text not null unique',
    version,
    name: text,
    region: integer,
    timezones: text,
    languages: text,
    flags: text,
    salesOrg: 'text',
  });
  await createTable('crops', { id: 'id', name: 'text not null unique' });
  await createTable('materials', {
    id: 'id',
    version,
    number: 'text not null unique',
    name: text,
    materialType: text,
    formulation: 'text',
    contentSize: text,
    unit: text,
    basis: text,
    enabled: integer,
  });
  await createTable('rates', { id: 'id', version, formulation: text, name: text, gramsPerM3: text, basis: text });
  await createTable('cropCountries', { id: 'id', version, cropId: idOf('crops'), countryCode: country });
  await createIndex('cropCountries', 'key', ['countryCode', 'cropId'], { unique: true });
  await createTable('useRates', { cropCountryId: idOf('cropCountries'), rateId: idOf('rates'), level: 'text' });
  await createIndex('useRates', 'key', ['cropCountryId', 'rateId'], { unique: true });
}
