import type { providerFields } from '../../domain/master-data/provider-fields.ts';
import { fold } from '../../domain/text.ts';
import { countryFinder } from '../countries/read.ts';
import type { Row } from '../db/tables.ts';
import { sentFlag, sentList } from '../db/values.ts';
import type { Edit } from '../records/edit.ts';
import type { EditContext } from '../records/kind.ts';

type ProviderEdit = Edit<'providers', Row<'providers'>, typeof providerFields>;

/** The spec's forms send 0 for a number or a code that is not known. */
const unlessZero = (value: string | null | undefined): string | null | undefined => (value === '0' ? null : value);

export async function saveProvider(edit: ProviderEdit, { db }: EditContext): Promise<void> {
  const { before, values } = edit;
  const country = await edit.one('countryCode', values.countryCode, countryFinder(db));
  const served = await edit.many('countriesCode', values.countriesCode, countryFinder(db));
  await edit.unique('plant', { plant: values.plant });

  const providerId = await edit.store({
    plant: values.plant,
    name: values.name,
    nameKey: values.name ? fold(values.name) : undefined,
    plantName: values.plantName,
    number: unlessZero(values.number),
    salesOrg: values.salesOrg,
    fsrCode: unlessZero(values.fsrCode),
    srvOrgCode: unlessZero(values.srvOrgCode),
    vatId: values.vatId,
    street: values.street,
    postalCode: values.postalCode,
    city: values.city,
    state: values.state,
    countryCode: country?.code,
    region: country?.region,
    blockSync: sentFlag(values.awpUpdate),
    emails: sentList(values.emailsJson),
    missingChecklistEmails: sentList(values.missingChecklistEmailsJson),
    ecofogDistributionEmails: sentList(values.ecofogDistributionEmailsJson),
  });

  if (values.countriesCode === undefined) return;
  const others = served.filter(({ code }) => code !== (country?.code ?? before?.countryCode));
  await db.deleteFrom('providerCountries').where('providerId', '=', providerId).execute();
  if (others.length === 0) return;
  await db
    .insertInto('providerCountries')
    .values(others.map(({ code }) => ({ providerId, countryCode: code })))
    .execute();
}
