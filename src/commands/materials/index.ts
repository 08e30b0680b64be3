import { materials } from '../../resources/materials.ts';
import { group } from '../kit/command.ts';
import { confirmEntry } from '../kit/records/confirm.ts';
import { recordCommands } from '../kit/records/index.ts';

export default group({
  calculate: {
    summary: 'Calculate the materials for a room, and explain the dose',
    load: () => import('./calculate.ts'),
  },
  'pick-list': { summary: 'Sum what each applicator takes along', load: () => import('../planning/pick-list.ts') },
  ...recordCommands('materials', materials, {
    list: '--formulation POUCHES --basis sample',
    key: 'SAMPLE-01',
    create: '--number 11200001 --name "Pouch 12 g" --type POUCH --content-size 12 --unit g',
    edit: '--number 11200002 --content-size 24',
  }),
  confirm: confirmEntry(materials, {
    summary: 'Vouch for the content of sample materials',
    examples: ['planner materials confirm SAMPLE-01 SAMPLE-02'],
    call: (api) => api.materials.confirm,
  }),
});
