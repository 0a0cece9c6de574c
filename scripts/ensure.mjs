// Brings the checkout to a runnable state: `node scripts/ensure.mjs packages build browser`.
// This folder is plain JavaScript because it has to run before anything is installed.
import { existsSync } from 'node:fs';
import { findChromium } from './chromium.mjs';
import { unlessFresh } from './fingerprint.mjs';
import { run } from './run.mjs';

/** @type {Record<string, () => void | Promise<void>>} */
const steps = {
  packages() {
    // Native modules are compiled for one version of Node.
    const setting = process.versions.modules;
    unlessFresh({ name: 'packages', inputs: ['package-lock.json'], setting, outputs: [] }, () => {
      console.log('Installing packages. The first time can take a few minutes.');
      run('npm install --include=dev --no-save --no-audit --no-fund');
    });
  },

  build() {
    const step = {
      name: 'build',
      inputs: [
        'apps',
        'packages',
        'package-lock.json',
        'source-aliases.ts',
        'tsconfig.base.json',
        '.env',
      ],
      setting: process.env.VITE_API_URL,
      outputs: ['apps/api/dist/main.js', 'apps/web/dist/index.html'],
    };
    unlessFresh(step, () => {
      console.log('Building.');
      run('npm run --silent build:apps');
    });
  },

  async browser() {
    const { chromium } = await import('@playwright/test');
    if (findChromium() || existsSync(chromium.executablePath())) return;
    console.log('No Chromium found. Getting one.');
    const canUseApt = process.getuid?.() === 0 && existsSync('/etc/debian_version');
    run(
      canUseApt
        ? '(apt-get update -qq && apt-get install -y -qq chromium) || npx playwright install --with-deps chromium'
        : 'npx playwright install chromium',
    );
  },
};

for (const name of process.argv.slice(2)) {
  const step = steps[name];
  if (!step) throw new Error(`Unknown step "${name}". Use ${Object.keys(steps).join(', ')}.`);
  await step();
}
