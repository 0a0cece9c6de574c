// Checks only what a change touches: `npm run check`, or `npm run check -- main` for all since a commit.
import { execFileSync } from 'node:child_process';
import concurrently from 'concurrently';
import { ROOT } from './run.mjs';

const [base = 'HEAD'] = process.argv.slice(2);

/** @param {string[]} args */
const git = (...args) =>
  execFileSync('git', args, { cwd: ROOT, encoding: 'utf8' }).split('\0').filter(Boolean);

const changed = [
  ...git('diff', '-z', '--name-only', '--diff-filter=d', base, '--'),
  ...git('ls-files', '-z', '--others', '--exclude-standard'),
];
const code = changed.filter((file) => /\.(tsx?|m?js)$/.test(file));
// A component's own stories stand for it. Nearly every story imports nearly every component.
const stories = git(
  'ls-files',
  '-z',
  '--cached',
  '--others',
  '--exclude-standard',
  '*.stories.tsx',
).filter((file) => changed.includes(file) || changed.includes(file.replace('.stories', '')));

/** @type {[name: string, command: string, files: string[]][]} */
const checks = [
  ['tests', 'vitest related --run --passWithNoTests --project "!stories-*"', code],
  ['stories', 'vitest run --project stories-light', stories],
  ['lint', 'oxlint --type-aware --deny-warnings', code],
  ['format', 'prettier --check --ignore-unknown', changed],
];
const commands = checks
  .filter(([, , files]) => files.length > 0)
  .map(([name, command, files]) => ({
    name,
    command: [command, ...files.map((file) => JSON.stringify(file))].join(' '),
  }));
const types = 'tsc -p tsconfig.json --incremental --tsBuildInfoFile node_modules/.cache/types.json';

await concurrently([{ name: 'types', command: types }, ...commands], {
  cwd: ROOT,
  group: true,
  maxProcesses: '100%',
}).result.catch(() => (process.exitCode = 1));
