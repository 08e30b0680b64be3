import { counted } from '../../domain/text.ts';
import { insist } from '../check.ts';
import { signedIn } from './auth.ts';
import { recordCheck } from './records.ts';

const assumptions = signedIn('catalogue.assumptions', async ({ api }) => {
  const { length } = await api.assumptions.list();
  insist(length > 0, 'The list of assumptions is empty.');
  return `${counted(length, 'assumption')}.`;
});

export const masterDataChecks = [
  recordCheck('customers.list', 'customers', 'customer'),
  recordCheck('customers.rooms', 'rooms', 'room'),
  recordCheck('customers.contacts', 'contacts', 'contact'),
  recordCheck('customers.providers', 'providers', 'provider'),
  recordCheck('customers.managers', 'accountManagers', 'account manager'),
  recordCheck('customers.manager-rules', 'determinations', 'rule'),
  recordCheck('catalogue.countries', 'countries', 'country', 'countries'),
  recordCheck('catalogue.crops', 'crops', 'crop'),
  recordCheck('catalogue.materials', 'materials', 'material'),
  recordCheck('catalogue.rates', 'rates', 'use rate'),
  recordCheck('catalogue.rate-items', 'rateItems', 'rate item'),
  recordCheck('catalogue.varieties', 'varieties', 'variety', 'varieties'),
  recordCheck('catalogue.variety-groups', 'varietyGroups', 'variety group'),
  recordCheck('catalogue.advice', 'recommendations', 'recommendation'),
  recordCheck('catalogue.comments', 'comments', 'set of comments', 'sets of comments'),
  assumptions,
];
