import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig, loadEnv } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { sourceAliases } from '../../source-aliases.ts';

const envDir = '../..';

export default defineConfig(({ mode }) => {
  const { PORT } = loadEnv(mode, envDir, 'PORT');
  return {
    envDir,
    plugins: [react(), tailwindcss(), compression({ threshold: 512 })],
    resolve: { alias: sourceAliases },
    server: { proxy: { '/api': `http://127.0.0.1:${PORT || 3000}` } },
    // The Content-Security-Policy allows no font from a data: address.
    build: { assetsInlineLimit: 0 },
  };
});
