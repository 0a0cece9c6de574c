import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { PASSWORD } from './support/accounts.ts';
import { codeFor } from './support/mailbox.ts';
import { trackerOn } from './support/tracker.ts';

/** Runs `npm start` and waits for the address that it prints. */
async function npmStart(dataDir: string, port: string) {
  // Blank, so that a developer's .env cannot point this test at a real database or mail server.
  const env = {
    ...process.env,
    DATA_DIR: dataDir,
    HOST: '127.0.0.1',
    PORT: port,
    DATABASE_URL: '',
    SMTP_URL: '',
    TELEGRAM_BOT_TOKEN: '',
    TELEGRAM_CHANNEL_ID: '',
    TELEGRAM_WEBHOOK_SECRET: '',
  };
  const child = spawn('npm', ['start'], {
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(child, 'close');
  let output = '';
  child.stdout.on('data', (chunk) => (output += chunk));
  const address = () => /running at (\S+)/.exec(output)?.[1];
  await expect.poll(address, { timeout: 120_000 }).toBeDefined();
  return {
    url: address()!,
    printed: () => output,
    async stop() {
      if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid!, 'SIGINT');
      await closed;
    },
  };
}

test('a newcomer starts the app, signs up, runs a day and finds it again after a restart', async ({
  page,
}) => {
  test.setTimeout(300_000);
  const email = 'newcomer@example.com';
  const dataDir = await mkdtemp(join(tmpdir(), 'so-tracker-first-day-'));
  const tracker = trackerOn(page);
  let server = await npmStart(dataDir, '0');
  try {
    await page.goto(server.url);
    await page.getByRole('link', { name: 'Sign up', exact: true }).first().click();
    await page.getByLabel('First Name').fill('Sample');
    await page.getByLabel('Last Name').fill('Trader');
    await page.getByLabel('Email').fill(email);
    await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
    await page.getByLabel('Confirm Password', { exact: true }).fill(PASSWORD);
    await tracker.button('Sign Up').click();
    await tracker.button('Continue').click();

    const code = await codeFor(dataDir, email);
    await expect.poll(server.printed).toContain(code);
    await page.getByLabel('OTP').fill(code);
    await tracker.button('Verify').click();

    const picker = page.getByRole('dialog', { name: 'Choose Your Plan' });
    await picker
      .getByRole('article')
      .filter({ hasText: 'FREE 7 Days' })
      .getByRole('button', { name: 'Choose' })
      .click();
    await expect(page).toHaveURL(/\/payment-success$/);
    await page.getByRole('link', { name: /Dashboard/ }).click();

    await tracker.typeExamplePlan();
    await expect(tracker.output('Lot Size')).toHaveText('$7.00');
    await expect(tracker.output('Sessions')).toHaveText('9');
    await tracker.press('Calculate');
    for (const name of ['Lost Trade', 'Lost Trade', 'Mark Complete']) await tracker.press(name);
    await expect(tracker.balance).toHaveText('1,005.60');
    await expect(tracker.saved).toBeVisible();

    await server.stop();
    server = await npmStart(dataDir, new URL(server.url).port);
    expect(server.printed()).not.toMatch(/Installing|Building/);
    await page.reload();
    await expect(tracker.balance).toHaveText('1,005.60');
    await expect(tracker.message).toHaveText(/Session 2 of 9/);
    await expect(page.getByRole('row').nth(1)).toHaveText(
      /Completed7\.00 lost15\.75 lost35\.44 won\+5\.601,005\.60/,
    );
  } finally {
    await server.stop();
    await rm(dataDir, { recursive: true, force: true });
  }
});
