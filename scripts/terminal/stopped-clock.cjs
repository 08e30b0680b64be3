// Preloaded into the program, so that the captures come out the same on any day.
const now = Date.parse('2026-09-15T09:00:00Z');

globalThis.Date = new Proxy(Date, {
  construct: (RealDate, args) => new RealDate(...(args.length > 0 ? args : [now])),
  get: (RealDate, name) => (name === 'now' ? () => now : RealDate[name]),
});
