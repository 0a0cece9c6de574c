import { readFile } from 'node:fs/promises';
import type { Plugin as EsbuildPlugin } from 'esbuild';
import type { Plugin as VitePlugin } from 'vite';
import { readCatalogues } from './english.ts';
import { catalogue } from './src/index.ts';
import { TRANSLATIONS } from './src/translations.ts';

export const CATALOGUE_FILE = /[\\/]messages\.ts$/;
const TRANSLATIONS_FILE = /[\\/]messages[\\/]src[\\/]translations\.ts$/;

/**
 * Writes a `messages.ts` again with its texts compiled, so that no parser ships.
 * @param instead Gives what to write in the place of a catalogue's compiled texts.
 */
export function compiled(
  source: string,
  instead = (_name: string, texts: object): unknown => texts,
): string {
  const exported = Object.entries(readCatalogues(source)).map(
    ([variable, { name, texts }]) =>
      `export const ${variable} = /* @__PURE__ */ translator(${JSON.stringify(name)}, ${JSON.stringify(instead(name, catalogue(name, texts).compiled))});`,
  );
  return ["import { translator } from '@app/messages/translator';", ...exported].join('\n');
}

export const viteMessages = (): VitePlugin => ({
  name: 'compile-messages',
  enforce: 'pre',
  transform: {
    filter: { id: { include: CATALOGUE_FILE, exclude: /node_modules/ } },
    handler: (source) => ({ code: compiled(source), map: null }),
  },
});

export const esbuildMessages = (): EsbuildPlugin => ({
  name: 'compile-messages',
  setup(build) {
    build.onLoad({ filter: CATALOGUE_FILE }, async ({ path }) => ({
      contents: compiled(await readFile(path, 'utf8')),
    }));
    build.onLoad({ filter: TRANSLATIONS_FILE }, () => ({
      contents: `export const TRANSLATIONS = ${JSON.stringify(TRANSLATIONS)};`,
    }));
  },
});
