import type { Schema } from '../../migration.ts';
import { country, idOf, integer, text, version } from './columns.ts';

export async function catalogue({ createTable, createIndex }: Schema): Promise<void> {
  await createTable('countries', {
    id: 'id',
    code: 'text not null unique',
    version,
    name: text,
    nameKey: text,
    region: integer,
    timezones: text,
    languages: text,
    flags: text,
    salesOrg: 'text',
  });
  await createTable('crops', { id: 'id', version, name: text, nameKey: 'text not null unique' });
  await createTable('materials', {
    id: 'id',
    version,
    number: 'text not null unique',
    name: text,
    nameKey: text,
    key: 'text',
    materialType: text,
    formulation: 'text',
    contentSize: text,
    unit: text,
    basis: text,
    enabled: integer,
  });
  await createTable('rates', {
    id: 'id',
    version,
    formulation: text,
    name: text,
    nameKey: text,
    gramsPerM3: text,
    basis: text,
  });
  await createTable('cropCountries', { id: 'id', version, cropId: idOf('crops'), countryCode: country });
  await createIndex('cropCountries', 'key', ['countryCode', 'cropId'], { unique: true });
  await createTable('useRates', { cropCountryId: idOf('cropCountries'), rateId: idOf('rates'), level: 'text' });
  await createIndex('useRates', 'key', ['cropCountryId', 'rateId'], { unique: true });
  await createTable('varieties', {
    id: 'id',
    version,
    cropId: idOf('crops'),
    countryCode: country,
    name: text,
    nameKey: text,
    code: 'text',
    harvista: integer,
  });
  await createIndex('varieties', 'key', ['countryCode', 'cropId', 'nameKey'], { unique: true });
  await createTable('varietyGroups', {
    id: 'id',
    version,
    countryCode: country,
    name: text,
    nameKey: text,
    oz: text,
    ozBasis: text,
    ml: text,
    mlBasis: text,
  });
  await createIndex('varietyGroups', 'key', ['countryCode', 'nameKey'], { unique: true });
  await createTable('groupedVarieties', { groupId: idOf('varietyGroups'), varietyId: `${idOf('varieties')} unique` });
  await createTable('commentTemplates', { id: 'id', version, countryCode: country, language: text, comments: text });
  await createIndex('commentTemplates', 'key', ['countryCode', 'language'], { unique: true });
}

export async function recommendations({ createTable, createIndex }: Schema): Promise<void> {
  await createTable('recommendations', {
    id: 'id',
    version,
    providerId: idOf('providers'),
    cropId: idOf('crops'),
    message: text,
  });
  await createIndex('recommendations', 'key', ['providerId', 'cropId'], { unique: true });
}
