import { sql } from 'kysely';
import type { Page } from '../../api/paging.ts';
import type { Provider } from '../../api/routes/providers.ts';
import { sapNumber } from '../../domain/master-data/customers.ts';
import { addressOf } from '../address.ts';
import { countryCodesOf } from '../countries/read.ts';
import { allOf, type Condition, contains, equals, isAmong, someOf } from '../db/conditions.ts';
import type { Reader } from '../db/database.ts';
import { bySapNumber, byText, readPage } from '../db/paging.ts';
import { inRegion, providersIn } from '../db/scoped.ts';
import type { Row } from '../db/tables.ts';
import { fromJson } from '../db/values.ts';
import type { InputOfRoute, ReadContext } from '../handlers.ts';
import { idsOf, References } from '../references.ts';

function servesOneOf(countries: string[]): Condition {
  return someOf(
    isAmong('providers.countryCode', countries),
    sql`providers.id in (select "providerId" from "providerCountries" as served where ${isAmong('served.countryCode', countries)})`,
  );
}

export async function pageOfProviders(
  request: InputOfRoute<'providers', 'page'>,
  { db, scope, caller }: ReadContext,
): Promise<Page<Provider>> {
  const references = new References();
  const countryCodes = await countryCodesOf(request, references, db);
  references.refuseUnknown();
  const number = request.number && sapNumber(request.number);
  return readPage(request, {
    matching: providersIn(db, scope).where(
      allOf(
        inRegion('providers.region', request.region, caller),
        request.name && contains('providers.nameKey', request.name),
        number && someOf(equals('providers.number', number), equals('providers.plant', number)),
        countryCodes.length > 0 && servesOneOf(countryCodes),
      ),
    ),
    select: (providers) => providers.selectAll(),
    id: 'providers.id',
    sorts: { name: byText('providers.nameKey'), plant: bySapNumber('providers.plant') },
    defaultSort: { field: 'name', dir: 'asc' },
    present: (rows) => presentProviders(db, rows),
  });
}

export async function presentProviders(db: Reader, rows: Row<'providers'>[]): Promise<Provider[]> {
  const served = await db
    .selectFrom('providerCountries')
    .selectAll()
    .where(isAmong('providerId', idsOf(rows)))
    .execute();
  return rows.map((row) => {
    const others = served.filter(({ providerId }) => providerId === row.id).map(({ countryCode }) => countryCode);
    return {
      id: row.id,
      version: row.version,
      plant: row.plant,
      name: row.name,
      plantName: row.plantName,
      number: row.number,
      region: row.region,
      salesOrg: row.salesOrg,
      fsrCode: row.fsrCode,
      srvOrgCode: row.srvOrgCode,
      vatId: row.vatId,
      awpUpdate: row.blockSync === 1,
      address: addressOf(row),
      countriesCode: [...new Set([row.countryCode, ...others])].sort(),
      emailsJson: fromJson(row.emails),
      missingChecklistEmailsJson: fromJson(row.missingChecklistEmails),
      ecofogDistributionEmailsJson: fromJson(row.ecofogDistributionEmails),
    };
  });
}
