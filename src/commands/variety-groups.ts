import { varietyGroups } from '../resources/variety-groups.ts';
import { group } from './kit/command.ts';
import { confirmEntry } from './kit/records/confirm.ts';
import { recordCommands } from './kit/records/index.ts';

export default group({
  ...recordCommands('variety-groups', varietyGroups, {
    list: '--country US',
    key: '"Demo pears" --country US',
    create: 'Reds --country US --oz 1.5',
    edit: '--variety "Demo Bell" --variety "Demo Russet" --oz 1.25',
  }),
  confirm: confirmEntry(varietyGroups, {
    summary: 'Vouch for the sample doses of variety groups',
    examples: ['planner variety-groups confirm "Sample apples" --country US'],
    call: (api) => api.varietyGroups.confirm,
  }),
});
