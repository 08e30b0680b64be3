import type { Generated } from 'kysely';
import type { Region } from '../../../domain/master-data/regions.ts';
import type { CapacityUnit, VolumeUnit } from '../../../domain/master-data/rooms.ts';
import type { Formulation, Level } from '../../../domain/materials/formulations.ts';
import type { FileKind } from '../../../domain/orders/files.ts';
import type { Sequence, SpecialProcess } from '../../../domain/orders/lists.ts';
import type { OrderType } from '../../../domain/orders/types.ts';
import type { Flag, Hundredths, Instant, Json } from '../values.ts';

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
    roomCapacity: Hundredths | null;
    roomCapacityUnit: CapacityUnit | null;
    cropId: number | null;
    formulation: Formulation | null;
    level: Level | null;
    timezone: string;
    applicationAt: Instant | null;
    applicationOffset: number | null;
    applicationDay: string | null;
    validationAt: Instant | null;
    validationOffset: number | null;
    validationDay: string | null;
    completedAt: Instant | null;
    completedOffset: number | null;
    completedDay: string | null;
    applicatorId: number | null;
    validatorId: number | null;
    accountManagerId: number | null;
    language: string;
    sequence: Sequence | null;
    parentOrderNumber: number | null;
    specialProcess: SpecialProcess | null;
    externalOrigin: string | null;
    externalId: string | null;
    /** The origin and the id together. */
    externalKey: string | null;
    /** The creator's id and idempotency key, or what an imported row is known by. */
    requestKey: string | null;
    /** Of the input that made the order. */
    requestHash: string | null;
    /** The yes-or-no details that a list filters by and that are on, as `<isFoc><isStrella>`. */
    switches: string;
    searchKey: string;
    details: Json;
    treatment: Json;
    /** Read it with `unpackCalculation`. */
    calculation: Json | null;
    /** Material lines, entered by hand. */
    edited: Json | null;
    /** Material lines, as told at the end. */
    used: Json | null;
    /** The bins of each variety, as told at the end of a drop-off. */
    dropOffVarieties: Json | null;
    /** Whether its completed checklist has been mailed. */
    emailSent: Generated<Flag>;
    /** The `nameKey` of its room. Triggers keep it. */
    roomKey: Generated<string | null>;
  };
  orderFiles: {
    id: Generated<number>;
    orderId: number;
    kind: FileKind;
    name: string;
    contentType: string;
    size: number;
    sha256: string;
    at: Instant;
    username: string;
    content: Uint8Array;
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
