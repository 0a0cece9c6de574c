import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { readConfig } from './config.ts';
import { runUntilSignal } from './run-until-signal.ts';
import { createServer } from './server.ts';

await runUntilSignal(async () => {
  if (existsSync('.env')) process.loadEnvFile();
  const config = readConfig(process.env);
  // The same place whether this runs from src/ or from dist/.
  const webDir = fileURLToPath(new URL('../../web/dist', import.meta.url));
  const server = await createServer(config, { webDir });
  const lines = [`S.O Tracker is running at ${await server.listen()}`];
  if (!config.SMTP_URL) lines.push('SMTP_URL is not set, so mail and its codes are printed here.');
  return { close: () => server.close(), greeting: lines.join('\n') };
});
