import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { FROM_SOURCE, runProcess } from './run-process.ts';
import { temporaryFolder } from './test-database.ts';

/** Runs the server as a process, with these settings in its .env file. */
export async function runServer(settings: Record<string, string | undefined>) {
  const cwd = await temporaryFolder();
  await writeFile(
    join(cwd, '.env'),
    Object.entries(settings)
      .map(([name, value = '']) => `${name}=${value}`)
      .join('\n'),
  );
  return runProcess(FROM_SOURCE, cwd);
}
