import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig, loadEnv } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { VitePWA } from 'vite-plugin-pwa';
import { viteMessages } from '../../packages/messages/compile-away.ts';
import { sourceAliases } from '../../source-aliases.ts';
import { chunksByScreen } from './chunks-by-screen.ts';

const envDir = '../..';

const chunks = chunksByScreen({
  home: ['src/layouts/public-layout.tsx', 'src/features/home/home-page.tsx'],
  form: ['src/features/auth/sign-in-page.tsx'],
  frame: ['src/layouts/member-layout.tsx', 'src/offline/first-day.ts'],
  day: ['src/layouts/member-layout.tsx', 'src/features/tracker/tracker-page.tsx'],
});

/** The app registers the worker itself, and only once someone has signed in. */
const serviceWorker = VitePWA({
  strategies: 'injectManifest',
  srcDir: 'src/offline',
  filename: 'sw.ts',
  injectRegister: false,
  manifest: false,
  injectManifest: {
    rollupFormat: 'iife',
    // Other alphabets fall back on the system's font when there is no network.
    globPatterns: ['**/*.{html,js,css,svg}', 'assets/inter-latin-wght-*.woff2'],
    // The readers of CSV and workbooks are fetched only by someone who imports.
    globIgnores: ['assets/statement-worker-*.js'],
  },
});

export default defineConfig(({ mode }) => {
  const { PORT } = loadEnv(mode, envDir, 'PORT');
  return {
    envDir,
    plugins: [
      viteMessages(),
      react(),
      tailwindcss(),
      chunks,
      serviceWorker,
      compression({ threshold: 512 }),
    ],
    worker: { format: 'es', plugins: () => [viteMessages()] },
    resolve: { alias: sourceAliases },
    server: { proxy: { '/api': `http://127.0.0.1:${PORT || 3000}` } },
    build: {
      // Inlined, each subset of the font would be sent to everyone.
      assetsInlineLimit: 0,
      // A browser without it only fetches a page's files one step later.
      modulePreload: { polyfill: false },
    },
  };
});
