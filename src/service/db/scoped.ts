import { type SelectQueryBuilder, sql } from 'kysely';
import { type Caller, listedRegion, type Scope, startingRegion } from '../../domain/access/scope.ts';
import type { Region } from '../../domain/master-data/regions.ts';
import { allOf, type Condition, equals, isAmong, type MaybeCondition, someOf } from './conditions.ts';
import type { Reader, Sql } from './database.ts';
import type { Tables } from './tables.ts';

export type Query<Table extends keyof Tables> = SelectQueryBuilder<Tables, Table, object>;

const unscoped = (db: Reader): Sql => db as unknown as Sql;

function within<Table extends keyof Tables>(query: Query<Table>, reach: MaybeCondition): Query<Table> {
  return reach ? query.where(reach) : query;
}

export function ordersIn(db: Reader, scope: Scope): Query<'orders'> {
  return within(unscoped(db).selectFrom('orders'), orderReach(scope));
}

export type ArchivedQuery = SelectQueryBuilder<Tables & { orders: Tables['archivedOrders'] }, 'orders', object>;

/** Under the name `orders`, so that every condition on live orders holds for these too. */
export function archivedOrdersIn(db: Reader, scope: Scope): ArchivedQuery {
  return unscoped(db)
    .selectFrom('archivedOrders as orders')
    .where(allOf(orderReach(scope)));
}

/** Where orders are, for a query that reads only what both kinds have. */
export type OrdersIn = typeof ordersIn;
export const archivedAsLive = archivedOrdersIn as unknown as OrdersIn;
/** Look in this order: an order that is being archived meanwhile is then found in one place or the other. */
export const liveAndArchived: OrdersIn[] = [ordersIn, archivedAsLive];

export function customersIn(db: Reader, scope: Scope): Query<'customers'> {
  return within(unscoped(db).selectFrom('customers'), customerReach(scope));
}

/** Rooms with their ship-to, which decides who reaches them. */
export function roomsIn(db: Reader, scope: Scope): Query<'rooms' | 'customers'> {
  const rooms = unscoped(db).selectFrom('rooms').innerJoin('customers', 'customers.id', 'rooms.shipToId');
  return within(rooms, customerReach(scope));
}

export function providersIn(db: Reader, scope: Scope): Query<'providers'> {
  return within(unscoped(db).selectFrom('providers'), providerReach(scope));
}

/** The region filter of a list of the catalogue, which everyone reaches in every region. */
export function inCatalogueRegion(
  column: string,
  asked: Region | 'all' | null | undefined,
  caller: Caller,
): MaybeCondition {
  const region = asked ?? startingRegion(caller);
  return region !== 'all' && equals(column, region);
}

/** The region filter of any other list: the one asked for, else the one that the caller starts from. */
export function inRegion(column: string, asked: Region | 'all' | null | undefined, caller: Caller): MaybeCondition {
  const region = listedRegion(caller, asked);
  return region !== 'all' && equals(column, region);
}

export function customerOfProviders(providerIds: number[]): Condition {
  return sql`exists (
    select 1 from "customerProviders" as link
    where link."customerId" = customers.id and ${isAmong('link.providerId', providerIds)})`;
}

/** For the queries that name the index they read. All but an assignee's reach holds for `orderGroups` too. */
export function orderReach(scope: Scope): MaybeCondition {
  switch (scope.kind) {
    case 'company':
      return undefined;
    case 'region':
      return equals('orders.region', scope.region);
    case 'countries':
      return isAmong('orders.countryCode', scope.countryCodes);
    case 'providers':
      return isAmong('orders.providerId', scope.providerIds);
    case 'assignee':
      return someOf(equals('orders.applicatorId', scope.userId), equals('orders.validatorId', scope.userId));
  }
}

export function customerReach(scope: Scope): MaybeCondition {
  switch (scope.kind) {
    case 'company':
      return undefined;
    case 'region':
      return equals('customers.region', scope.region);
    case 'countries':
      return isAmong('customers.countryCode', scope.countryCodes);
    case 'providers':
      return customerOfProviders(scope.providerIds);
    case 'assignee':
      return someOf();
  }
}

function providerReach(scope: Scope): MaybeCondition {
  switch (scope.kind) {
    // An account manager's customers may be served from any country.
    case 'company':
    case 'countries':
      return undefined;
    case 'region':
      return equals('providers.region', scope.region);
    case 'providers':
    case 'assignee':
      return isAmong('providers.id', scope.providerIds);
  }
}
