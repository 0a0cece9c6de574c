import ipaddr from 'ipaddr.js';
import type { Config } from '../config/config.ts';

function isLoopback(hostname: string): boolean {
  const host = hostname.toLowerCase().replace(/^\[|\]$/g, '');
  return ipaddr.isValid(host) ? ipaddr.process(host).range() === 'loopback' : host === 'localhost';
}

/**
 * Whether the password and the codes could cross a network unencrypted. With plain `smtp://` they do
 * whenever STARTTLS is not offered, and anyone on the way can strip the offer.
 */
export function mayTravelInClear({ SMTP_URL }: Pick<Config, 'SMTP_URL'>): boolean {
  if (!SMTP_URL) return false;
  const { protocol, hostname, searchParams } = new URL(SMTP_URL);
  const insists = ['requireTLS', 'secure'].some((name) => searchParams.get(name) === 'true');
  return protocol === 'smtp:' && !insists && !isLoopback(hostname);
}
