import * as field from '../field-kinds.ts';
import { addressFields, nameField } from './address.ts';
import { countryField } from './countries.ts';
import { emailList } from './email-list.ts';
import { sapKey } from './sap-key.ts';

/** What a person or an import can say of a provider. */
export const providerFields = {
  plant: sapKey({ label: 'Plant', required: true }),
  name: nameField,
  plantName: field.text({ label: 'Plant name' }),
  number: sapKey({ label: 'Provider number', help: '0 means none' }),
  salesOrg: sapKey({ label: 'Sales organization' }),
  fsrCode: field.text({ label: 'FSR code' }),
  srvOrgCode: field.text({ label: 'Service organization code' }),
  vatId: field.text({ label: 'VAT id' }),
  ...addressFields,
  countriesCode: field.many(countryField({ label: 'Countries served', help: 'its own always is', flag: 'serves' })),
  emailsJson: emailList('emails', { label: 'Emails for completed checklists', flag: 'emails' }),
  missingChecklistEmailsJson: emailList('missing checklist emails', {
    label: 'Emails for missing checklists',
    flag: 'missing-checklist-emails',
  }),
  ecofogDistributionEmailsJson: emailList('EcoFog emails', {
    label: 'Emails for EcoFog checklists',
    flag: 'ecofog-emails',
  }),
  awpUpdate: field.boolean({ label: 'Block sync', help: 'imports leave it alone', flag: 'block-sync' }),
};
