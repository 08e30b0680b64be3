export function isDecimalText(text: string): boolean {
  return /^-?\d+(\.\d+)?$/.test(text);
}

/** The date and the time of day in ISO text, without its offset. */
export function wallClock(text: string): { date: string; time: string } | undefined {
  const match = /^(\d{4}-\d\d-\d\d)(?:$|[T ](\d\d:\d\d)(:\d\d)?)/.exec(text);
  return match?.[1] ? { date: match[1], time: `${match[2] ?? '00:00'}${match[3] ?? ':00'}` } : undefined;
}
