import { defineProject } from 'vitest/config';
import { sourceAliases } from '../../source-aliases.ts';

export default defineProject({
  resolve: { alias: sourceAliases },
  test: {
    name: 'api',
    include: ['{src,demo}/**/*.test.ts'],
    // Each test has a server of its own, and loading the server's code anew takes seconds a file.
    isolate: false,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
