/** The spec's five exports of orders, with its codes. */
export const orderExportCodes = { all: 0, syracuse: 1, invoicing: 2, sap: 4, ads: 5 } as const;
export type ReportType = keyof typeof orderExportCodes;
export const reportTypes = Object.keys(orderExportCodes) as ReportType[];

/** `input` is ours: the sheet that `imports orders` reads. */
export const orderExportTypes = [...reportTypes, 'input'] as const;
export type OrderExportType = (typeof orderExportTypes)[number];

const listTypes = ['customers', 'rooms', 'contacts', 'account-managers', 'users'] as const;
const documentTypes = ['checklist', 'labels', 'ddt', 'summary', 'attachments'] as const;

/** Every file that the service makes. */
export const fileTypes = [...orderExportTypes, ...listTypes, ...documentTypes] as const;
export type FileType = (typeof fileTypes)[number];
