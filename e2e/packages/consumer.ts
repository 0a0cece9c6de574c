import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const REPOSITORY = fileURLToPath(new URL('../..', import.meta.url));

export const PACKAGES = ['ui', 'tracker-kit'] as const;

/** A path in the temporary folder that holds the tarballs and the apps that installed them. */
export const scratch = (...parts: string[]): string => join(process.env.PACKED_DIR ?? '', ...parts);

export const tarball = (name: (typeof PACKAGES)[number]): string => scratch(`${name}.tgz`);

/** Runs a command to its end. A failure carries everything that the command printed. */
export function run(cwd: string, command: string, ...args: string[]): string {
  const { status, stdout, stderr } = spawnSync(command, args, { cwd, encoding: 'utf8' });
  if (status !== 0) throw new Error(`${command} ${args.join(' ')} failed:\n${stdout}${stderr}`);
  return stdout;
}
