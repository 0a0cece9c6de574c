import { cpSync, mkdtempSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import lockfile from '../../package-lock.json' with { type: 'json' };
import { PACKAGES, REPOSITORY, run, scratch, tarball } from './consumer.ts';
import { readmeBlocks } from './readme-blocks.ts';

const locked: Record<string, { name?: string; version?: string; link?: boolean }> =
  lockfile.packages;
const pinned = (name: string) => `${name}@${locked[`node_modules/${name}`]?.version}`;

const BASICS = ['react', 'react-dom', 'vite', 'typescript', '@types/react', '@types/react-dom'];
const APPS = { plain: BASICS, tailwind: [...BASICS, 'tailwindcss', '@tailwindcss/vite'] };

/** Packs both packages and installs them in two new Vite apps, where nothing here can be reached. */
export default function installTarballs(): () => void {
  process.env.PACKED_DIR = realpathSync(mkdtempSync(join(tmpdir(), 'so-packed-')));

  const packed = PACKAGES.map((name) => {
    const printed = run(
      REPOSITORY,
      'npm',
      'pack',
      '-w',
      `@app/${name}`,
      '--pack-destination',
      scratch(),
    );
    const file = printed.trim().split('\n').at(-1) ?? '';
    renameSync(scratch(file), tarball(name));
    return { name, file };
  });

  // The README's own line, so that an install step which stops working fails every test.
  const install = readmeBlocks('tracker-kit', 'sh')
    .join('')
    .match(/^npm install \.\/.*$/m)?.[0];
  if (!install)
    throw new Error("@app/tracker-kit's README has no line that installs the tarballs.");

  for (const [app, dependencies] of Object.entries(APPS)) {
    for (const template of ['app', app]) {
      cpSync(new URL(`templates/${template}`, import.meta.url), scratch(app), { recursive: true });
    }
    for (const { name, file } of packed) cpSync(tarball(name), scratch(app, file));
    writeFileSync(scratch(app, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
    const rest = ['--prefer-offline', '--no-audit', '--no-fund', ...dependencies.map(pinned)];
    run(scratch(app), 'sh', '-c', [install, ...rest].join(' '));
  }

  return () => rmSync(scratch(), { recursive: true });
}
