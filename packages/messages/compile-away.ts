import { readFile } from 'node:fs/promises';
import { runInNewContext } from 'node:vm';
import { transform, type Plugin as EsbuildPlugin } from 'esbuild';
import type { Plugin as VitePlugin } from 'vite';
import * as messages from './src/index.ts';

const CATALOGUE_FILE = /[\\/]messages\.ts$/;

/** Runs a `messages.ts`, and writes it again with its texts compiled, so that no parser ships. */
async function compiled(source: string): Promise<string> {
  const { code } = await transform(source, { loader: 'ts', format: 'cjs' });
  const module = { exports: {} as Record<string, messages.Catalogue> };
  runInNewContext(code, { module, require: () => messages });
  const exported = Object.entries(module.exports).map(
    ([name, { catalogue, compiled }]) =>
      `export const ${name} = /* @__PURE__ */ translator(${JSON.stringify(catalogue)}, ${JSON.stringify(compiled)});`,
  );
  return ["import { translator } from '@app/messages/translator';", ...exported].join('\n');
}

export const viteMessages = (): VitePlugin => ({
  name: 'compile-messages',
  enforce: 'pre',
  transform: {
    filter: { id: { include: CATALOGUE_FILE, exclude: /node_modules/ } },
    handler: async (source) => ({ code: await compiled(source), map: null }),
  },
});

export const esbuildMessages = (): EsbuildPlugin => ({
  name: 'compile-messages',
  setup(build) {
    build.onLoad({ filter: CATALOGUE_FILE }, async ({ path }) => ({
      contents: await compiled(await readFile(path, 'utf8')),
    }));
  },
});
