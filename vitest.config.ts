import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    projects: [
      '{apps,packages}/*/vitest.config.ts',
      '.storybook/vitest.config.ts',
      '.storybook/vitest.examples.config.ts',
    ],
  },
});
