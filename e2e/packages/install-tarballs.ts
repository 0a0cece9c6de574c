import { cpSync, mkdtempSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import lockfile from '../../package-lock.json' with { type: 'json' };
import { PACKAGES, REPOSITORY, run, scratch, tarball } from './consumer.ts';

const locked: Record<string, { name?: string; version?: string; link?: boolean }> =
  lockfile.packages;
const pinned = (name: string) => `${name}@${locked[`node_modules/${name}`]?.version}`;

const BASICS = ['react', 'react-dom', 'vite', 'typescript', '@types/react', '@types/react-dom'];
const APPS = { plain: BASICS, tailwind: [...BASICS, 'tailwindcss', '@tailwindcss/vite'] };

/** Packs both packages and installs them in two new Vite apps, where nothing here can be reached. */
export default function installTarballs(): () => void {
  process.env.PACKED_DIR = realpathSync(mkdtempSync(join(tmpdir(), 'so-packed-')));

  for (const name of PACKAGES) {
    const printed = run(
      REPOSITORY,
      'npm',
      'pack',
      '-w',
      `@app/${name}`,
      '--pack-destination',
      scratch(),
    );
    renameSync(scratch(printed.trim().split('\n').at(-1) ?? ''), tarball(name));
  }

  for (const [app, dependencies] of Object.entries(APPS)) {
    for (const template of ['app', app]) {
      cpSync(new URL(`templates/${template}`, import.meta.url), scratch(app), { recursive: true });
    }
    writeFileSync(scratch(app, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
    run(
      scratch(app),
      'npm',
      'install',
      '--prefer-offline',
      '--no-audit',
      '--no-fund',
      ...dependencies.map(pinned),
      ...PACKAGES.map(tarball),
    );
  }

  return () => rmSync(scratch(), { recursive: true });
}
