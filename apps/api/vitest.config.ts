import { defineProject } from 'vitest/config';
import { sourceAliases } from '../../source-aliases.ts';

export default defineProject({
  resolve: { alias: sourceAliases },
  test: {
    name: 'api',
    include: ['{src,demo}/**/*.test.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
