import { defineProject } from 'vitest/config';
import { sourceAliases } from '../../source-aliases.ts';

export default defineProject({
  resolve: { alias: sourceAliases },
  test: { name: 'tracker-kit', include: ['src/**/*.test.ts'], isolate: false },
});
