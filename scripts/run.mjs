import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/**
 * Runs a command line in the repository's root, and ends this process if it fails.
 * @param {string} command
 */
export function run(command) {
  const { status } = spawnSync(command, { cwd: ROOT, shell: true, stdio: 'inherit' });
  if (status === 0) return;
  console.error(`\n"${command}" failed.`);
  process.exit(status ?? 1);
}
