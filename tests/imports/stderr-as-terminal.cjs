// Preloaded into a child process, so that it takes the pipe of its stderr for a terminal.
const done = () => true;
Object.assign(process.stderr, { isTTY: true, columns: 120, cursorTo: done, moveCursor: done, clearLine: done });
