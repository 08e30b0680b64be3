import type { Generated } from 'kysely';
import type { Region } from '../../../domain/master-data/regions.ts';
import type { VolumeUnit } from '../../../domain/master-data/rooms.ts';
import type { Formulation, Level } from '../../../domain/materials/formulations.ts';
import type { sequences } from '../../../domain/orders/input.ts';
import type { OrderType } from '../../../domain/orders/types.ts';
import type { Hundredths, Instant, Json } from '../values.ts';

import type { Versioned } from './columns.ts';

export interface OrderTables {
  orders: Versioned & {
    number: number;
    type: OrderType;
    status: number;
    season: string;
    region: Region;
    countryCode: string;
    providerId: number;
    soldToId: number;
    shipToId: number;
    roomId: number | null;
    roomVolume: Hundredths | null;
    roomUnit: VolumeUnit | null;
    cropId: number | null;
    formulation: Formulation | null;
    level: Level | null;
    timezone: string;
    applicationAt: Instant | null;
    applicationOffset: number | null;
    applicationDay: string | null;
    validationAt: Instant | null;
    validationOffset: number | null;
    completedAt: Instant | null;
    completedOffset: number | null;
    completedDay: string | null;
    applicatorId: number | null;
    validatorId: number | null;
    language: string;
    sequence: (typeof sequences)[number] | null;
    parentOrderNumber: number | null;
    searchKey: string;
    details: Json;
    calculation: Json | null;
  };
  orderHistory: {
    id: Generated<number>;
    orderId: number;
    at: Instant;
    /** As it was then: history outlives a renamed user. */
    username: string;
    action: string;
    reason: string | null;
    changes: Json;
  };
}
