import { runUntilSignal } from '../src/run-until-signal.ts';
import { seedRenewals } from './seed-renewals.ts';
import { playSignals } from './live-signals.ts';
import { DEMO_READERS } from './seed-languages.ts';
import { DEMO_ACCOUNTS, DEMO_PASSWORD, startDemo } from './start-demo.ts';

await runUntilSignal(async () => {
  const demo = await startDemo({ host: process.env.HOST, port: process.env.PORT });
  await seedRenewals(demo);
  const stopping = new AbortController();
  const playing = playSignals(demo.server.services, stopping.signal);
  const close = async (): Promise<void> => {
    stopping.abort();
    await playing;
    await demo.close();
  };
  const lines = [
    `S.O Tracker is running at ${demo.url}`,
    '',
    `This is a demo. Sign in with the password ${DEMO_PASSWORD} as:`,
    ...[...Object.values(DEMO_ACCOUNTS), ...DEMO_READERS].map(
      ({ email, about }) => `  ${email.padEnd(20)} ${about}`,
    ),
    '',
    'An example signal goes live every few minutes, the first within a minute.',
    'Checkout and the billing portal are stand-ins that need no card, and mail is printed here.',
    'Telegram is a stand-in too, so the link to the bot leads to no real one.',
    'Everything is deleted when you stop it with Ctrl+C.',
  ];
  return { close, greeting: lines.join('\n') };
});
