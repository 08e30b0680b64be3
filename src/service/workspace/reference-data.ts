import { sql } from 'kysely';
import { isoCountries } from '../../domain/master-data/iso-countries.ts';
import { startingLanguage } from '../../domain/master-data/languages.ts';
import { type Formulation, levels } from '../../domain/materials/formulations.ts';
import { crops, sampleMaterials, sampleRates, sampleVarietyGroups } from '../../domain/materials/sample-catalogue.ts';
import { flagsOfRegion } from '../../domain/orders/types.ts';
import { fold } from '../../domain/text.ts';
import type { Writer } from '../db/database.ts';

const withLevels: Formulation[] = ['POUCHES', 'PROTABS_YELLOW', 'PROTABS_PINK'];

/** What every new workspace holds: the countries, the crops, and a sample catalogue with rates for apples and pears. */
export async function seedReferenceData(tx: Writer): Promise<void> {
  const countries = isoCountries().map((country) => ({
    ...country,
    nameKey: fold(country.name),
    timezones: JSON.stringify(country.timezones),
    languages: JSON.stringify([startingLanguage(country.code)]),
    flags: JSON.stringify(flagsOfRegion(country.region)),
  }));
  await tx.insertInto('countries').values(countries).execute();
  await tx
    .insertInto('materials')
    .values(sampleMaterials.map((material) => ({ ...material, nameKey: fold(material.name), enabled: 1 as const })))
    .execute();

  for (const name of crops) {
    const { id: cropId } = await tx
      .insertInto('crops')
      .values({ name, nameKey: fold(name) })
      .returning('id')
      .executeTakeFirstOrThrow();
    if (name !== 'APPLE' && name !== 'PEAR') continue;
    await tx
      .insertInto('cropCountries')
      .values(countries.map(({ code }) => ({ cropId, countryCode: code })))
      .execute();
    await seedVarietyGroup(tx, cropId, sampleVarietyGroups[name]);
    const offers = [
      ...withLevels.flatMap((formulation) => levels.map((level) => ({ formulation, level }))),
      { formulation: 'SMARTTABS', level: null } as const,
    ];
    for (const { formulation, level } of offers) {
      const rate = {
        formulation,
        name: ['Sample', name, formulation, level].filter(Boolean).join(' '),
        gramsPerM3: sampleRates[name][level ?? 'MEDIUM'],
        basis: 'sample',
      } as const;
      const { id: rateId } = await tx
        .insertInto('rates')
        .values({ ...rate, nameKey: fold(rate.name) })
        .returning('id')
        .executeTakeFirstOrThrow();
      await sql`
        insert into "useRates" ("cropCountryId", "rateId", level)
        select id, cast(${rateId} as integer), cast(${level} as text) from "cropCountries" where "cropId" = ${cropId}`.execute(
        tx,
      );
    }
  }
}

/** One variety of a crop in every country, in a group of its own. */
async function seedVarietyGroup(
  tx: Writer,
  cropId: number,
  { name, variety, oz, ml }: (typeof sampleVarietyGroups)['APPLE'],
): Promise<void> {
  await sql`
    insert into varieties ("cropId", "countryCode", name, "nameKey", harvista)
    select cast(${cropId} as integer), code, ${variety}, ${fold(variety)}, 1 from countries order by id`.execute(tx);
  await sql`
    insert into "varietyGroups" ("countryCode", name, "nameKey", oz, "ozBasis", ml, "mlBasis")
    select code, ${name}, ${fold(name)}, ${oz}, 'sample', ${ml}, 'sample' from countries order by id`.execute(tx);
  await sql`
    insert into "groupedVarieties" ("varietyId", "groupId")
    select v.id, g.id from varieties v join "varietyGroups" g on g."countryCode" = v."countryCode"
    where v."cropId" = ${cropId} and g."nameKey" = ${fold(name)}`.execute(tx);
}
