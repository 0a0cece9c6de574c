import type { StorybookConfig } from '@storybook/react-vite';
import tailwindcss from '@tailwindcss/vite';
import { mergeConfig } from 'vite';
import { sourceAliases } from '../source-aliases.ts';

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  stories: ['./docs/*.mdx', './docs/*.stories.tsx', '../packages/*/src/**/*.stories.tsx'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y', '@storybook/addon-vitest'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { backgrounds: false, sidebarOnboardingChecklist: false },
  viteFinal: (vite) =>
    mergeConfig(vite, {
      plugins: [tailwindcss()],
      resolve: { alias: sourceAliases },
      // Found late, these would make Vite reload the page in the middle of a test.
      optimizeDeps: { include: ['@storybook/test', 'react-day-picker', 'react-dom', 'sonner'] },
      build: { chunkSizeWarningLimit: 1500 },
    }),
};

export default config;
