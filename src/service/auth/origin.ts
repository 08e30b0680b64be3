import { isIP } from 'node:net';

/** Where a request came from: its socket's address, and its X-Forwarded-For header. */
export interface Origin {
  address?: string;
  forwardedFor?: string;
}

/** Each trusted proxy adds one address to the header. Whatever stands before those, the client wrote itself. */
export function addressOf({ address = '', forwardedFor = '' }: Origin, trustedProxies: number): string {
  const forwarded = trustedProxies > 0 ? forwardedFor.split(',').at(-trustedProxies) : undefined;
  return networkOf(forwarded ?? '') ?? networkOf(address) ?? 'local';
}

/** An IPv6 client has a whole /64 to itself. */
function networkOf(text: string): string | undefined {
  const bare = text.trim().replace(/^\[(.*)\](?::\d+)?$|^(?:::ffff:)?([\d.]+)(?::\d+)?$/i, '$1$2');
  if (isIP(bare) !== 6) return isIP(bare) ? bare : undefined;
  const [head = [], tail = []] = bare.split('::').map((part) => part.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail].slice(0, 4);
  return `${groups.map((group) => Number.parseInt(group, 16).toString(16)).join(':')}::/64`;
}
