import type { Api } from '../../api/client.ts';
import { orderByNumber } from '../../api/lookups.ts';
import { can } from '../../domain/access/rights.ts';
import type { Role } from '../../domain/access/roles.ts';
import { asPlannerError } from '../../domain/errors.ts';
import type { Shell } from '../shell/shell.ts';
import { orderScreen } from './order.tsx';

/** Finds an order, live or archived, and gives what opens it. */
export async function findNumber(api: Api, role: Role, number: number): Promise<(shell: Shell) => unknown> {
  try {
    const order = await orderByNumber(api, number);
    return (shell) => shell.open(orderScreen(shell, order));
  } catch (error) {
    if (asPlannerError(error).errorCode !== 'archived' || !can(role, 'menu.archive.list')) throw error;
    const { id, archive } = await api.archives.locate({ number });
    const { openArchivedOrder } = await import('../archives/orders.ts');
    return (shell) => openArchivedOrder(shell, { archiveId: archive.id, orderId: id });
  }
}
