import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { designTokens } from './design-tokens.ts';
import { readVariables } from './read-variables.ts';

/** Writes `light.tokens.json` and `dark.tokens.json`. */
export function writeDesignTokens(folder: string): void {
  const source = readVariables();
  mkdirSync(folder, { recursive: true });
  for (const theme of ['light', 'dark'] as const) {
    const json = JSON.stringify(designTokens(source, theme), null, 2);
    writeFileSync(join(folder, `${theme}.tokens.json`), `${json}\n`);
  }
}
