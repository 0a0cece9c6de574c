import { defineProject } from 'vitest/config';
import { sourceAliases } from '../source-aliases.ts';

export default defineProject({
  resolve: { alias: sourceAliases },
  test: { name: 'examples', include: ['examples/*.test.ts'] },
});
