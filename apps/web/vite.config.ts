import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig, loadEnv } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { viteMessages } from '../../packages/messages/compile-away.ts';
import { sourceAliases } from '../../source-aliases.ts';

const envDir = '../..';

/** Matches the files and the packages that have one of these names. */
const named = (names: string): RegExp =>
  new RegExp(String.raw`[\\/](${names.replaceAll(' ', '|')})(\.tsx?$|[\\/]dist[\\/])`);

/** Left alone, each small shared module becomes a file, and a page needs forty requests. */
const groups = [
  { name: 'app', tags: ['$initial' as const], priority: 3 },
  {
    name: 'parts',
    priority: 2,
    minShareCount: 2,
    test: named(
      'lucide-react alert avatar badge card checkbox field text-field link text-link skip-link page-header skeleton stat text-area router-link risk-warning sections money figures modes replay balance-panel next-stake session-strip',
    ),
  },
  {
    name: 'panels',
    priority: 1,
    test: named(
      'react-collection react-direction dialog confirm-dialog risk-panel amount-field statistics',
    ),
  },
  {
    name: 'shell',
    test: named(
      'signed-in-layout member-layout select period-stepper loading-overlay use-date-param plan-text',
    ),
  },
  { name: 'forms', test: named('react-hook-form field-errors account-rules') },
];

export default defineConfig(({ mode }) => {
  const { PORT } = loadEnv(mode, envDir, 'PORT');
  return {
    envDir,
    plugins: [viteMessages(), react(), tailwindcss(), compression({ threshold: 512 })],
    resolve: { alias: sourceAliases },
    server: { proxy: { '/api': `http://127.0.0.1:${PORT || 3000}` } },
    build: {
      // Inlined, each subset of the font would be sent to everyone.
      assetsInlineLimit: 0,
      rolldownOptions: { output: { codeSplitting: { groups } } },
    },
  };
});
