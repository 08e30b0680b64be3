export type RunTables = object;
