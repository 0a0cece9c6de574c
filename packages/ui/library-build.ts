import { resolve } from 'node:path';
import type { Options } from 'tsup';
import { esbuildMessages } from '../messages/compile-away.ts';

// A build runs in its package's folder.
const MESSAGES = resolve('../messages');

/**
 * tsup options that write one output file per source module, so that an app's bundler can drop or
 * defer each module separately.
 * @param entries The public entries, which get bundled declarations.
 */
export function libraryBuild(entries: Record<string, string>): Options {
  return {
    entry: [
      'src/**/*.{ts,tsx}',
      '!src/**/*.{example,stories,test}.{ts,tsx}',
      '!src/**/{test,stories}/**',
    ],
    format: 'esm',
    target: 'es2023',
    splitting: false,
    clean: true,
    silent: true,
    dts: {
      entry: entries,
      // A public type may derive from a catalogue's keys, and no package depends on what types those.
      resolve: ['@schummar/icu-type-parser'],
      // tsup sets `baseUrl` to the package, from where the repository's own `paths` lead nowhere.
      compilerOptions: {
        paths: {
          '@app/messages': ['../messages/src/index.ts'],
          '@app/messages/*': ['../messages/src/*.ts'],
        },
      },
    },
    esbuildPlugins: [
      esbuildMessages(),
      {
        name: 'keep-modules-apart',
        setup(build) {
          build.onResolve({ filter: /^\..*\.tsx?$/ }, ({ importer, kind, path }) =>
            // @app/messages is not shipped, so what its files import of each other is bundled too.
            kind === 'entry-point' || importer.startsWith(MESSAGES)
              ? undefined
              : { path: path.replace(/\.tsx?$/, '.js'), external: true },
          );
        },
      },
    ],
  };
}
