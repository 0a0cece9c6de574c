import { defineConfig } from 'vitest/config';
import { sourceAliases } from '../../../source-aliases.ts';

export default defineConfig({
  resolve: { alias: sourceAliases },
  test: {
    root: import.meta.dirname,
    // These need a PostgreSQL that they may restart, which .ci/with-postgres provides.
    exclude: process.env.TEST_DATABASE_CONTROL ? [] : ['postgres.test.ts'],
    fileParallelism: false,
    reporters: 'verbose',
    testTimeout: 300_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
