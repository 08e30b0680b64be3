/** Tells main.ts that it runs in a worker thread. No command line can hold a NUL. */
export const threadArgument = '\0thread';
