import { actionsOf } from '../../domain/orders/actions.ts';
import { maintenanceMotives } from '../../domain/orders/lists.ts';
import { refusalOf } from '../../domain/orders/transitions.ts';
import { harvistaTypes } from '../../domain/orders/types.ts';
import type { Handlers } from '../handlers.ts';
import { loadSettings } from '../settings/store.ts';
import { actionStateOf } from './action-state.ts';
import { archiveOrders, assignManager } from './bulk.ts';
import { endDropOff } from './drop-off.ts';
import { parentCandidates } from './parents.ts';
import { orderRow } from './present.ts';
import { selfComplete } from './self-complete.ts';
import { loadConfirmed, transitionOrder, unfitForWork } from './transition.ts';

export const handlers: Handlers<'orderActions'> = {
  async offered({ id }, { db, scope, caller, now }) {
    const row = await orderRow(db, scope, id);
    const settings = await loadSettings(db);
    const actor = { role: caller.role, settings };
    const state = {
      ...(await actionStateOf(db, row, now)),
      releaseErrors: refusalOf('release', row, actor) ? [] : unfitForWork(await loadConfirmed(db, row), settings),
    };
    return actionsOf(state, actor);
  },

  accept: (input, context) => transitionOrder('accept', input, context),
  unrelease: ({ message: reason, ...guard }, context) => transitionOrder('unrelease', { ...guard, reason }, context),
  unassign: ({ message: reason, ...guard }, context) => transitionOrder('unassign', { ...guard, reason }, context),
  apply: (input, context) => transitionOrder('apply', input, context),
  endDropOff,
  selfComplete,
  parents: parentCandidates,

  motives: async ({ orderType }) =>
    orderType && harvistaTypes.includes(orderType)
      ? maintenanceMotives.map((name, index) => ({ id: index + 1, name, basis: 'assumed' }))
      : [],

  assignManager,
  archive: archiveOrders,
};
