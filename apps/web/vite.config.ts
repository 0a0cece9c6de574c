import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig, loadEnv } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { sourceAliases } from '../../source-aliases.ts';

const envDir = '../..';

/** Left alone, each small shared module becomes a file, and a page needs forty requests. */
const groups = [
  { name: 'app', tags: ['$initial' as const], priority: 4 },
  {
    name: 'parts',
    priority: 3,
    minShareCount: 2,
    test: /lucide-react|ui.src.*\b(alert|avatar|badge|card|checkbox|field|link|page-header|skeleton|stat|text-area)\.tsx|router-link|(money|figures)\.tsx?$/,
  },
  {
    name: 'strip',
    priority: 2,
    test: /[\\/](modes|balance-panel|session-strip|next-stake|replay|sizing)\.tsx?$/,
  },
  {
    name: 'panels',
    priority: 1,
    test: /[\\/](dialog|confirm-dialog|risk-panel|amount-field|statistics)\.tsx?$|react-(collection|direction)/,
  },
  {
    name: 'shell',
    test: /[\\/](signed-in-layout|select|period-stepper|loading-overlay|use-date-param|plan-text)\.tsx?$/,
  },
];

export default defineConfig(({ mode }) => {
  const { PORT } = loadEnv(mode, envDir, 'PORT');
  return {
    envDir,
    plugins: [react(), tailwindcss(), compression({ threshold: 512 })],
    resolve: { alias: sourceAliases },
    server: { proxy: { '/api': `http://127.0.0.1:${PORT || 3000}` } },
    build: {
      // Inlined, each subset of the font would be sent to everyone.
      assetsInlineLimit: 0,
      rolldownOptions: { output: { codeSplitting: { groups } } },
    },
  };
});
