import { parsed } from './field-kinds.ts';
import { type Field, Problem } from './fields.ts';

export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}|\[?::1\]?)$/.test(host);
}

/** A host's name, or an IPv4 or IPv6 address. */
export function hostField(label: string, example: string): Field<string> {
  return parsed({ label }, (text) =>
    text.length <= 253 && /^([\w-]+(\.[\w-]+)*|[\da-f]*(:[\da-f]*){2,7})$/i.test(text)
      ? text.toLowerCase()
      : new Problem(`Write it like ${example}, with no scheme and no port.`),
  );
}
