// Stands in for Ink's layout engine, which is slow to start. The UI fits its own lines, and Ink reads no layout in the
// mode that src/tui/run.tsx runs it in.
const node = new Proxy({}, { get: () => () => undefined });

export default { Node: { create: () => node }, DISPLAY_NONE: 1 };
