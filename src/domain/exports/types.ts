import { can, type Right } from '../access/rights.ts';
import type { Role } from '../access/roles.ts';
import * as field from '../field-kinds.ts';
import type { Field, FieldOptions } from '../fields.ts';

/** The spec's five exports of orders, with its codes. */
const orderExportCodes = { all: 0, syracuse: 1, invoicing: 2, sap: 4, ads: 5 } as const;
export type ReportType = keyof typeof orderExportCodes;
export const reportTypes = Object.keys(orderExportCodes) as ReportType[];

/** `input` is ours: the sheet that `imports orders` reads. */
export const orderExportTypes = [...reportTypes, 'input'] as const;
export type OrderExportType = (typeof orderExportTypes)[number];

const listTypes = ['customers', 'rooms', 'contacts', 'account-managers', 'users'] as const;
const documentTypes = ['checklist', 'labels', 'ddt', 'summary', 'attachments'] as const;

/** Every file that the service makes. */
export const fileTypes = [...orderExportTypes, ...listTypes, ...documentTypes, 'afic'] as const;
export type FileType = (typeof fileTypes)[number];

export type ListType = (typeof listTypes)[number];

/** A type by its name, or by the spec's code. */
export function typeField<Type extends FileType>(
  types: readonly Type[],
  options: FieldOptions,
): Field<Type, 'text', false> {
  const codes = Object.fromEntries(reportTypes.map((type) => [orderExportCodes[type], type as Type]));
  return field.choice(types, { placeholder: 'TYPE', ...options, aliases: codes });
}

export function codeOf(type: FileType): number | null {
  return Reflect.get(orderExportCodes, type) ?? null;
}

/** The type `all` is the spec's technical export. */
export function rightToExport(type: OrderExportType): Right {
  return type === 'all' ? 'admin' : 'planner';
}

/** When no type is asked for: the fullest that the role may have. */
export function usualType(role: Role): ReportType {
  return can(role, rightToExport('all')) ? 'all' : 'syracuse';
}

/** These have a row a material, and take completed orders unless a status is asked for. */
export function isForBilling(type: OrderExportType): boolean {
  return type === 'invoicing' || type === 'sap';
}
