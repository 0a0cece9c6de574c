import { expect, test } from 'vitest';
import { FROM_SOURCE, runProcess } from '../test/run-process.ts';
import { runServer } from '../test/server-process.ts';
import { emptyDatabase, temporaryFolder } from '../test/test-database.ts';

test('two servers started together on a new database both serve, and stop cleanly on a signal', async () => {
  const settings = { ...(await emptyDatabase()), PORT: '0' };
  const servers = [
    { ...(await runServer(settings)), signal: 'SIGINT' },
    { ...(await runServer(settings)), signal: 'SIGTERM' },
  ] as const;
  for (const { address, child, signal, exitCode } of servers) {
    const reply = await fetch(new URL('/api/payment/stripe/products', await address()));
    expect((await reply.json()).data).toHaveLength(4);
    child.kill(signal);
    expect(await exitCode).toBe(0);
  }
});

test('a bad setting stops the start with its name, and no stack trace', async () => {
  const { exitCode, output } = await runServer({ PORT: 'many' });
  expect(await exitCode).toBe(1);
  expect(output()).toBe(
    'S.O Tracker could not start.\nPORT must be a whole number from 0 to 65535.\n',
  );
});

test.each([
  ['--help', 0, /^Usage: so-tracker/],
  [
    'restore gone.sqlite',
    1,
    /^S\.O Tracker could not restore the backup\.\nThere is no file \S+\n$/,
  ],
  ['bakup', 2, /^There is no command "bakup"\.\n\nUsage: so-tracker/],
])('"so-tracker %s" exits with %i, and says why', async (line, code, text) => {
  const { exitCode, output } = runProcess(
    [...FROM_SOURCE, ...line.split(' ')],
    await temporaryFolder(),
  );
  expect(await exitCode).toBe(code);
  expect(output()).toMatch(text);
});
