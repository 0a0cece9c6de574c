import { defineConfig } from 'tsup';
import { esbuildMessages } from '../../packages/messages/compile-away.ts';

export default defineConfig({
  entry: { main: 'src/main.ts', 'backup-thread': 'src/platform/database/backup-thread.js' },
  format: 'esm',
  target: 'node20',
  clean: true,
  // No hashed chunks, so that a running server needs no file that an upgrade has removed.
  splitting: false,
  tsconfig: '../../tsconfig.base.json',
  // An installed server has neither @app/* nor our overrides, so it carries all but native modules.
  noExternal: [/^(?!better-sqlite3$|@node-rs\/argon2$|pg-native$)/],
  external: ['pg-native'],
  // grammY's HTTP client knows an AbortSignal by its class's name.
  keepNames: true,
  // Node keeps the source in memory. Names stay, so a stack trace can still be read.
  minifyWhitespace: true,
  esbuildPlugins: [esbuildMessages()],
  esbuildOptions(options) {
    options.lineLimit = 200;
    options.legalComments = 'linked';
  },
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module';\nconst require = requireFrom(import.meta.url);",
  },
});
