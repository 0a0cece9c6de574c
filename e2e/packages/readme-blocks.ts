import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { REPOSITORY, type PACKAGES } from './consumer.ts';

/** The fenced blocks of one language in a package's README. */
export function readmeBlocks(name: (typeof PACKAGES)[number], language: string): string[] {
  const readme = readFileSync(join(REPOSITORY, 'packages', name, 'README.md'), 'utf8');
  return [...readme.matchAll(/^```(\w+)\n(.*?)^```/gms)].flatMap(([, found, code = '']) =>
    found === language ? [code] : [],
  );
}
