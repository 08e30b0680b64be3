export const syncTargets = ['strella', 'orders'] as const;
export type SyncTarget = (typeof syncTargets)[number];

export const syncNames: Record<SyncTarget, string> = { strella: 'Strella sync', orders: 'Order sync' };

export const syncStatuses = ['NOT_STARTED', 'PROCESSING', 'SUCCESS', 'FAILURE'] as const;
export type SyncStatus = (typeof syncStatuses)[number];

/** A hiccup is ridden out while the user waits. Only a failure that outlasts these pauses shows on the order. */
export const quickSyncPauses = [1000, 3000];

export function isWithStrella({ type, isStrella }: { type: string; isStrella?: boolean | null }): boolean {
  return type === 'STRELLA' || Boolean(isStrella);
}

export interface SyncFields {
  /** Null for an order that has nothing to do with Strella. */
  strellaAPISyncStatus: SyncStatus | null;
  strellaAPISyncFailureMessage: string | null;
  syncStatus: SyncStatus;
  syncFailureMessage: string | null;
}

export function syncOf(order: SyncFields, target: SyncTarget): { status: SyncStatus | null; message: string | null } {
  return target === 'strella'
    ? { status: order.strellaAPISyncStatus, message: order.strellaAPISyncFailureMessage }
    : { status: order.syncStatus, message: order.syncFailureMessage };
}
