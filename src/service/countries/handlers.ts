import { type CountryItem, countryRecord } from '../../api/routes/countries.ts';
import { byCountryFlag, editCountry } from '../../domain/master-data/country-form.ts';
import { typesOfCountry } from '../../domain/orders/types.ts';
import { fold } from '../../domain/text.ts';
import { allOf, contains, equals, isAmong, someOf } from '../db/conditions.ts';
import { byNumber, byText, readPage } from '../db/paging.ts';
import { inCatalogueRegion } from '../db/scoped.ts';
import type { Row } from '../db/tables.ts';
import type { Handlers } from '../handlers.ts';
import { providerFinder } from '../providers/read.ts';
import { recordHandlers } from '../records/handlers.ts';
import { rowsNamed } from '../records/matching.ts';
import { required, theOne } from '../references.ts';
import { countryOf, loadCountries } from './read.ts';

function present(rows: Row<'countries'>[]): CountryItem[] {
  return rows.map((row) => {
    const country = countryOf(row);
    const { code, name, region, timezones, salesOrg, flags, languages } = country;
    const [language1 = null, language2 = null, language3 = null] = languages;
    return {
      ...{ id: code, version: row.version, code, name, region, timezones, language1, language2, language3, salesOrg },
      ...byCountryFlag((flag) => flags.includes(flag)),
      orderTypes: typesOfCountry(country),
    };
  });
}

const standard = recordHandlers({
  described: countryRecord,
  table: 'countries',
  finder:
    ({ db }) =>
    async (reference) => {
      // People never see a country's row id, so digits name none.
      const rows = /^\d+$/.test(String(reference))
        ? []
        : await rowsNamed(db.selectFrom('countries').selectAll(), 'id', reference, (text) => [
            equals('code', text.toUpperCase()),
            equals('nameKey', fold(text)),
          ]);
      return theOne(reference, rows, { noun: 'country', mend: 'Give its two-letter ISO code, such as IT.' });
    },
  present,

  async page(request, { db, caller }) {
    const { name, language, orderType } = request;
    const offering = [...(language || orderType ? (await loadCountries(db)).values() : [])]
      .filter((country) => !language || country.languages.includes(language))
      .filter((country) => !orderType || typesOfCountry(country).includes(orderType))
      .map(({ code }) => code);
    return readPage(request, {
      matching: db
        .selectFrom('countries')
        .where(
          allOf(
            inCatalogueRegion('region', request.region, caller),
            name && someOf(contains('nameKey', name), equals('code', name.toUpperCase())),
            equals('salesOrg', request.salesOrg),
            (language || orderType) && isAmong('code', offering),
          ),
        ),
      select: (countries) => countries.selectAll(),
      id: 'id',
      sorts: {
        name: byText('nameKey'),
        code: byText('code'),
        region: byNumber('region'),
        salesOrg: byText('salesOrg', { nullable: true }),
      },
      defaultSort: { field: 'name', dir: 'asc' },
      present,
    });
  },

  save(edit) {
    const { languages, flags, errors } = editCountry(countryOf(edit.before as Row<'countries'>), edit.values);
    edit.wrong(...errors);
    const { salesOrg } = edit.values;
    return edit.store({ languages: JSON.stringify(languages), flags: JSON.stringify(flags), salesOrg });
  },
});

export const handlers: Handlers<'countries'> = {
  ...standard,

  all: async (_, { db }) => present(await db.selectFrom('countries').selectAll().orderBy('nameKey').execute()),

  async ofProvider({ id }, { db, scope }) {
    const provider = required(await providerFinder(db, scope)({ id }));
    const served = await db
      .selectFrom('providerCountries')
      .select('countryCode')
      .where('providerId', '=', id)
      .execute();
    const codes = [provider, ...served].map(({ countryCode }) => countryCode);
    return present(
      await db.selectFrom('countries').selectAll().where('code', 'in', codes).orderBy('nameKey').execute(),
    );
  },
};
