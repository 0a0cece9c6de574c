import { defineProject } from 'vitest/config';

export default defineProject({
  test: {
    name: 'messages',
    include: ['src/**/*.test.ts'],
    // Vitest would otherwise transform the whole compiler, which takes seconds.
    server: { deps: { external: [/node_modules\/typescript\//] } },
  },
});
