#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { catchUp } from './catch-up.ts';
import { backUp } from './commands/backup.ts';
import { readCommand, USAGE } from './commands/command-line.ts';
import { restore } from './commands/restore.ts';
import { unlock } from './commands/unlock.ts';
import { verify } from './commands/verify.ts';
import { readConfig, type Config } from './platform/config/config.ts';
import { readEnvFile } from './platform/config/env-file.ts';
import { backupFolderOf } from './platform/database/backups.ts';
import { describeDatabase } from './platform/database/describe.ts';
import { fail, runUntilSignal } from './run-until-signal.ts';
import { createServer } from './server.ts';

function loadConfig(): Config {
  // Into the environment, where the database driver also looks for settings. What is there wins.
  for (const [name, value] of Object.entries(readEnvFile('.env'))) process.env[name] ??= value;
  return readConfig(process.env);
}

function serve(): Promise<void> {
  return runUntilSignal(async () => {
    const config = loadConfig();
    // The same place whether this runs from src/, from dist/ or from an installed package.
    const webDir = fileURLToPath(new URL('../../web/dist', import.meta.url));
    const server = await createServer(config, { webDir });
    const lines = [
      `S.O Tracker is running at ${await server.listen()}`,
      `Database: ${describeDatabase(config)}`,
    ];
    if (!config.DATABASE_URL) lines.push(`Daily backups: ${backupFolderOf(config)}`);
    if (!config.SMTP_URL) {
      lines.push('SMTP_URL is not set, so mail and its codes are printed here.');
    }
    return { close: () => server.close(), greeting: lines.join('\n') };
  });
}

async function report(what: string, work: () => string | Promise<string>): Promise<void> {
  try {
    console.log(await work());
  } catch (error) {
    fail(what, error);
  }
}

const command = readCommand(process.argv.slice(2));
switch (command.name) {
  case 'serve':
    await serve();
    break;
  case 'backup':
    await report('make the backup', () => backUp(loadConfig(), command.file));
    break;
  case 'restore':
    await report('restore the backup', async () => {
      const config = loadConfig();
      return [await restore(config, command), ...(await catchUp(config))].join('\n');
    });
    break;
  case 'unlock':
    await report('unlock the account', () => unlock(loadConfig(), command.email));
    break;
  case 'verify':
    await report('verify the record', () => verify(command.site, command.headFile));
    break;
  case 'help':
    console.log(USAGE);
    break;
  case 'mistake':
    console.error(`${command.reason}\n\n${USAGE}`);
    process.exitCode = 2;
}
