// Preloaded into a child process, so that it takes its pipes for a terminal.
Object.assign(process.stdin, { isTTY: true, setRawMode: () => process.stdin });
Object.assign(process.stdout, { isTTY: true, columns: 120, rows: 30 });
