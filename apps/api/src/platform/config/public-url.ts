import { isIPv6 } from 'node:net';
import type { Config } from './config.ts';

export function addressOf(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** The base of links: PUBLIC_URL, else where the server listens. */
export function publicUrlOf({ PUBLIC_URL, HOST }: Config, port: number): string {
  return PUBLIC_URL ?? addressOf(['0.0.0.0', '::'].includes(HOST) ? 'localhost' : HOST, port);
}
