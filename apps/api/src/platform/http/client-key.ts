import ipaddr from 'ipaddr.js';

/** What limits count against: an IPv4 address, or the /64 that one IPv6 subscriber holds. */
export function clientKey(address: string): string {
  // A forwarded address is text from a header, of any length.
  if (!ipaddr.isValid(address)) return address.slice(0, 45);
  const parsed = ipaddr.process(address);
  return parsed.kind() === 'ipv4'
    ? parsed.toString()
    : parsed.toNormalizedString().split(':', 4).join(':');
}
