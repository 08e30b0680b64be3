import type { Provider } from '../../../api/routes/providers.ts';
import { addressFields } from '../../../domain/master-data/address.ts';
import { providers } from '../../../resources/providers.ts';
import type { Values } from '../../form/fields.ts';
import type { Shell } from '../../shell/shell.ts';
import type { ListDescription } from '../description.ts';
import { openList } from '../list-screen.tsx';
import { recordList } from '../record-list.ts';
import { customerList } from './customers.ts';
import { candidate } from './links.ts';
import { roomList } from './rooms.ts';
import { importAction } from './transfer.ts';

const sections = {
  Provider: ['name', 'plant', 'plantName', 'number', 'countriesCode'],
  Address: Object.keys(addressFields),
  Checklists: ['emailsJson', 'missingChecklistEmailsJson', 'ecofogDistributionEmailsJson'],
  SAP: ['salesOrg', 'fsrCode', 'srvOrgCode', 'vatId', 'awpUpdate'],
};

const servedBy = (provider: Provider): Values => ({
  providers: [candidate(provider.id, providers.nameOf(provider), provider.plant)],
});

export function providerList(shell: Shell): ListDescription<Provider> {
  return recordList(providers, {
    find: (text) => (/^\d+$/.test(text) ? { number: text } : { name: text }),
    form: () => ({ sections }),
    actions: {
      customersOf: {
        help: "List the provider's customers",
        label: 'customers',
        onRow: (provider) => openList(shell, customerList(shell), servedBy(provider)),
      },
      importList: importAction('providers'),
      roomsOf: {
        help: "List its customers' rooms",
        onRow: (provider) => openList(shell, roomList(shell), servedBy(provider)),
      },
    },
  });
}
