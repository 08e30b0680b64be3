export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}|\[?::1\]?)$/.test(host);
}

/** A host's name, or an IPv4 or IPv6 address, with no scheme or port. */
export function isHost(text: string): boolean {
  return text.length <= 253 && /^([\w-]+(\.[\w-]+)*|[\da-f]*(:[\da-f]*){2,7})$/i.test(text);
}
