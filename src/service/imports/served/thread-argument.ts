/** Tells main.ts that it runs in an import's thread. No command line can hold a NUL. */
export const threadArgument = '\0import';
