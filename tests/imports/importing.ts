import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { openCompany } from '../support/company.ts';
import { scratchFolder } from '../support/databases.ts';

export const fixtures = fileURLToPath(new URL('../../fixtures/company/', import.meta.url));

const names = {
  plants: 'plants',
  countries: 'CTY sales org',
  kna1: 'kna1-cust data',
  adrc: 'adrc-search term2',
  knvv: 'knvv-plant',
  contracts: 'season pass contracts',
  rooms: 'rooms',
};

/** A file of these lines, or of these bytes. */
export function fileOf(name, content) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, Array.isArray(content) ? `${content.join('\n')}\n` : content);
  return { name, path };
}

/** The files of a whole company, by their key in `names`. */
export function filesIn(folder, ending) {
  const entries = Object.entries(names).map(([key, name]) => [
    key,
    { name: name + ending, path: folder + name + ending },
  ]);
  return Object.fromEntries(entries);
}

export async function importCompany(api, { plants, countries, kna1, adrc, knvv, contracts, rooms }) {
  return [
    await api.imports.providers({}, { files: [plants] }),
    await api.imports.countries({}, { files: [countries] }),
    await api.imports.customersAndRooms({}, { files: [kna1, adrc, knvv, contracts] }),
    await api.imports.customersAndRooms({}, { files: [rooms] }),
  ];
}

/** An import's report, also when it is refused. */
export const reportOf = (call) => call.catch((error) => error.report ?? Promise.reject(error));

/** A workspace that holds the company of `fixtures/company`, unless `empty`. */
export async function openWorkspace({ dialect = 'sqlite', empty = false, clock = undefined } = {}) {
  const company = await openCompany({ dialect, empty: true, clock });
  const { api, database } = company;
  if (!empty) await importCompany(api, filesIn(fixtures, '.csv'));
  const everything = async (feature, filters = {}) => (await api[feature].page({ region: 'all', ...filters })).content;
  return {
    ...company,
    /** Imports CSV lines, by the key of their file in `names`. */
    load(linesByFile, { dryRun = false, ...options } = {}) {
      const files = Object.entries(linesByFile).map(([key, lines]) => fileOf(`${names[key]}.csv`, lines));
      const { imports } = company.as('admin', { dryRun });
      if (linesByFile.plants) return reportOf(imports.providers(options, { files }));
      if (linesByFile.countries) return reportOf(imports.countries(options, { files }));
      return reportOf(imports.customersAndRooms({ partial: true, ...options }, { files }));
    },
    everything,
    customer: (reference) => api.customers.find({ reference }),
    roomsOf: (customer) => everything('rooms', { customers: [customer], sort: { field: 'name', dir: 'asc' } }),
    /** Stands for a person's edit. */
    editCustomer: (number, values) =>
      database.write((tx) => tx.updateTable('customers').set(values).where('number', '=', number).execute()),
  };
}

export const countsOf = ({ created, updated, unchanged, skipped, rejected }) =>
  Object.fromEntries(
    Object.entries({ created, updated, unchanged, skipped, rejected }).filter(([, count]) => count > 0),
  );

/** The report's lines of one status, as `[row, column]`. */
export const placesOf = (report, status) =>
  report.rows.filter((line) => line.status === status).map(({ rowIndex, columnName }) => [rowIndex, columnName]);

export const plantsOf = ({ providers, defaultProviderId }) =>
  providers.map(({ id, plant }) => (id === defaultProviderId ? `${plant} (default)` : plant));

/** Imports CSV lines through one route of a company, and answers the report. */
export const loaderOf =
  ({ as }, route) =>
  (lines, { dryRun = false, ...options } = {}) =>
    reportOf(as('admin', { dryRun }).imports[route](options, { files: [fileOf('list.csv', lines)] }));
