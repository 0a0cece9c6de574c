import { fileURLToPath } from 'node:url';
import type { StorybookConfig } from '@storybook/react-vite';
import tailwindcss from '@tailwindcss/vite';
import { mergeConfig } from 'vite';
import { viteMessages } from '../packages/messages/compile-away.ts';
import { writeDesignTokens } from '../packages/ui/design-tokens/write-design-tokens.ts';
import { sourceAliases } from '../source-aliases.ts';
import { localeModules } from './languages/locale-modules.ts';

const TOKENS = fileURLToPath(new URL('../node_modules/.cache/design-tokens', import.meta.url));
writeDesignTokens(TOKENS);

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  stories: [
    './docs/*.mdx',
    './{docs,patterns}/*.stories.tsx',
    '../packages/*/src/**/*.stories.tsx',
  ],
  staticDirs: [{ from: TOKENS, to: '/tokens' }],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y', '@storybook/addon-vitest'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { backgrounds: false, sidebarOnboardingChecklist: false },
  // The faster default cannot follow `Omit`, unions or `readonly`, and leaves holes in the props tables.
  typescript: {
    reactDocgen: 'react-docgen-typescript',
    reactDocgenTypescriptOptions: {
      tsconfigPath: '.storybook/tsconfig.docgen.json',
      include: ['packages/*/src/**/*.tsx'],
      exclude: ['**/*.stories.tsx', '**/*.example.tsx'],
      shouldExtractLiteralValuesFromEnum: true,
      shouldRemoveUndefinedFromOptional: true,
      propFilter: (prop) => !prop.parent?.fileName.includes('node_modules'),
    },
  },
  viteFinal: (vite) =>
    mergeConfig(vite, {
      plugins: [viteMessages(), localeModules(), tailwindcss()],
      resolve: { alias: sourceAliases },
      // Found late, these would make Vite reload the page in the middle of a test.
      optimizeDeps: {
        include: [
          '@radix-ui/react-use-controllable-state',
          '@storybook/test',
          'icu-minify/format',
          'react-day-picker',
          'react-dom',
          'sonner',
          'storybook/actions',
        ],
      },
      build: {
        chunkSizeWarningLimit: 1500,
        // Radix's "use client" means nothing here, and each would print a warning.
        rolldownOptions: { checks: { moduleLevelDirective: false } },
      },
    }),
};

export default config;
