import type { Account } from '../../../api/routes/auth.ts';
import type { Customer } from '../../../api/routes/customers.ts';
import { customerRights, requireCustomerRights } from '../../../domain/access/customer-rights.ts';
import { can } from '../../../domain/access/rights.ts';
import { asPlannerError, type PlannerError } from '../../../domain/errors.ts';
import { addressFields } from '../../../domain/master-data/address.ts';
import { customerFields } from '../../../domain/master-data/customer-fields.ts';
import { customerTypeLabels, customerTypes, isSoldTo } from '../../../domain/master-data/customers.ts';
import { regions } from '../../../domain/master-data/regions.ts';
import type { Candidate } from '../../../resources/pickers.ts';
import type { RecordDialogOptions } from '../../dialogs/record.ts';
import { type FormField, isCandidate, listOf, type Values } from '../../form/fields.ts';
import type { FormModel } from '../../form/model.ts';

const seasonPass = ['seasonPass', 'seasonPassFrom', 'seasonPassTo', 'seasonPassProducts'];
const sections = {
  Customer: ['name', 'name2', 'number', 'type', 'code', 'phone', 'language'],
  Address: Object.keys(addressFields),
  Providers: ['providerTypes', 'defaultProvider'],
  Checklists: ['soldToEmailContacts', 'shipToEmailContacts'],
  Billing: ['payerName', 'payerNumber', 'consignment'],
  SAP: ['awpUpdate', ...seasonPass],
};

export function editRefusal({ role }: Account, customer: Customer): PlannerError | undefined {
  try {
    requireCustomerRights(role, { before: customer, after: customer, onlyType: false });
    return undefined;
  } catch (error) {
    return asPlannerError(error);
  }
}

export function mayChangeType({ role }: Account, { type, region }: Customer): boolean {
  return type === customerTypes.shipTo && customerRights[region].changeType.includes(role);
}

const providersIn = ({ providerTypes }: Values): unknown[] =>
  listOf(providerTypes).flatMap((row) => (row as Values).provider ?? []);

/** A provider that was just picked serves the customer as what it is. */
function edited(path: string, model: FormModel): void {
  const type = path.replace(/^(providerTypes\.\d+)\.provider$/, '$1.type');
  if (type !== path && !model.shownAt(type)) model.set(type, model.values.type);
}

export function customerForm(account: Account, item: Customer | undefined): RecordDialogOptions<Customer> {
  const isAdmin = can(account.role, 'admin');
  const closed = item && editRefusal(account, item)?.message;
  const adminsOnly = (why: string): Partial<FormField> | false => (isAdmin ? {} : item ? { readOnly: why } : false);
  const { provider, type } = customerFields.providerTypes.fields;

  function fields(values: Values): Record<string, Partial<FormField> | false> {
    const products = listOf(values.seasonPassProducts).map((each) => (isCandidate(each) ? each.label : String(each)));
    const own: Record<string, Partial<FormField> | false> = {
      type: { required: true, help: undefined },
      number: item?.number ? adminsOnly('Only an admin changes an SAP number.') : {},
      providerTypes: {
        label: 'Served by',
        help: undefined,
        fields: { provider, type: { ...type, label: 'Serves it as' } },
      },
      defaultProvider: {
        pick: async () => providersIn(values).filter(isCandidate),
        help: 'the first, when left empty',
      },
      awpUpdate: adminsOnly('Only an admin sets block sync.'),
      ...Object.fromEntries(seasonPass.map((key) => [key, adminsOnly('Only an admin changes a season pass.')])),
      // A product's name may hold commas, so each is ticked rather than typed into one line.
      seasonPassProducts: ((item ?? account).region === regions.APC || products.length > 0) && {
        label: 'Season pass products',
        help: 'type a new one and press Enter',
        pick: async (text): Promise<Candidate[]> =>
          [...new Set([...products, text])].filter(Boolean).map((label) => ({ label, reference: label })),
        ...(!isAdmin && { readOnly: 'Only an admin changes a season pass.' }),
      },
    };
    if (!closed) return own;
    const others = Object.values(sections)
      .flat()
      .filter((key) => key !== 'type' && own[key] !== false);
    return { ...own, ...Object.fromEntries(others.map((key) => [key, { ...own[key], readOnly: closed }])) };
  }

  return {
    sections,
    fields,
    edited,
    values: { type: customerTypeLabels[customerTypes.both] },
    toRoute: (values) => ({ ...('providerTypes' in values && { providers: providersIn(values) }), ...values }),
    said: (saved) =>
      `${isSoldTo(saved.type) ? 'SoldTo' : 'ShipTo'} ${saved.name} has been ${item ? 'updated' : 'created'}`,
  };
}
