import { fileURLToPath } from 'node:url';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig, loadEnv } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { VitePWA } from 'vite-plugin-pwa';
import { englishTexts } from '../../packages/messages/english.ts';
import { pseudoLocale } from '../../packages/messages/pseudo.ts';
import { ENGLISH } from '../../packages/messages/src/locale.ts';
import { TRANSLATIONS } from '../../packages/messages/src/translations.ts';
import { sourceAliases } from '../../source-aliases.ts';
import { chunksByScreen } from './chunks-by-screen.ts';
import { scriptHints } from './script-hints.ts';
import { scriptsByLanguage } from './scripts-by-language.ts';
import { paths } from './src/paths.ts';
import { usedWeights } from './used-weights.ts';

const envDir = '../..';

/** The language switch is on every screen, and would fetch all of the tracker's shared code for this. */
const lazyDialog = 'src/site/lazy-dialog.tsx';

const screens = {
  home: ['src/layouts/public-layout.tsx', 'src/features/home/home-page.tsx', lazyDialog],
  form: ['src/features/auth/sign-in-page.tsx', lazyDialog],
  frame: ['src/layouts/member-layout.tsx', 'src/offline/first-day.ts', lazyDialog],
  day: ['src/layouts/member-layout.tsx', 'src/features/tracker/tracker-page.tsx'],
};

const followers = {
  alerts: ['src/signals/signal-alerts.tsx', 'src/site/announcements.tsx'],
  controls: ['src/features/tracker/wide-controls.tsx'],
  details: ['src/features/tracker/day-details.tsx'],
};

const chunks = chunksByScreen(screens, followers, {
  home: 'home-day',
  'home-frame-day': 'home-day',
  'form-frame-day': 'form-day',
});

const hints = scriptHints({
  [paths.home]: screens.home,
  [paths.signIn]: screens.form,
  [paths.tracker]: [...screens.frame, ...screens.day],
});

/** Two libraries bring code by default that no visitor runs. */
const lighter = [
  // SWR's stand-in for a hook that this React has.
  { find: /^use-sync-external-store\/shim(\/index\.js)?$/, replacement: 'react' },
  // The router exports only its development build, with the warnings.
  {
    find: /^react-router(-dom)?$/,
    replacement: fileURLToPath(
      new URL('dist/production/index.mjs', import.meta.resolve('react-router/package.json')),
    ),
  },
];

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
    globIgnores: ['assets/**/statement-worker-*.js'],
  },
});

export default defineConfig(({ command, mode }) => {
  const { PORT } = loadEnv(mode, envDir, 'PORT');
  // `--mode pseudo` is for finding text that is in no catalogue or has no room. It is never served to users.
  const isPseudo = mode === 'pseudo';
  const languages = scriptsByLanguage([
    ENGLISH,
    ...(isPseudo ? [pseudoLocale(englishTexts())] : TRANSLATIONS),
  ]);
  return {
    envDir,
    plugins: [
      languages.app,
      react(),
      tailwindcss(),
      chunks,
      hints,
      usedWeights(),
      !isPseudo && [serviceWorker, compression({ threshold: 512 })],
    ],
    worker: { format: 'es', plugins: languages.worker },
    resolve: { alias: [...sourceAliases, ...(command === 'build' ? lighter : [])] },
    server: { proxy: { '/api': `http://127.0.0.1:${PORT || 3000}` } },
    build: {
      // Inlined, each subset of the font would be sent to everyone.
      assetsInlineLimit: 0,
      // A browser without it only fetches a page's files one step later.
      modulePreload: { polyfill: false },
    },
  };
});
