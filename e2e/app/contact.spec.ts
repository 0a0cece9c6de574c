import type { Page } from '@playwright/test';
import { newEmail } from './support/accounts.ts';
import { expect, FAILED_REQUEST, holdRequests, test, toastWith } from './support/fixtures.ts';
import { mailTo } from './support/mailbox.ts';
import { AWKWARD, failRequests } from './support/site-data.ts';

async function send(page: Page, name: string, email: string, message: string) {
  await page.getByLabel('Your Name').fill(name);
  await page.getByLabel('Email Address').fill(email);
  await page.getByLabel('Your Message').fill(message);
  await page.getByRole('button', { name: 'Send Message' }).click();
}

test.beforeEach(({ page }) => page.goto('/contact'));

test('the page lists the office, the e-mail, the chat and the bot', async ({ page }) => {
  const details = page.getByRole('region', { name: 'Other ways to reach us' });
  await expect(details).toContainText('1 Example Street, Example City');
  for (const href of [
    'mailto:support@example.com',
    'https://example.com/support',
    'https://example.com/bot',
  ]) {
    await expect(details.locator(`a[href="${href}"]`)).toBeVisible();
  }
  await expect(page.getByLabel('Your Message')).toHaveAttribute('rows', '5');
});

test('each missing field is marked, and spaces do not count', async ({ page }) => {
  const marks = page.getByRole('main').getByRole('alert');
  await send(page, '  ', ' ', ' \n ');
  await expect(marks).toHaveText([
    'Name is required.',
    'Email is required.',
    'Message is required.',
  ]);
  await expect(page.getByLabel('Your Name')).toBeFocused();
  await send(page, 'Sample', newEmail(), '');
  await expect(marks).toHaveText(['Message is required.']);
});

test('a message is sent once, reaches support as plain text and clears the form', async ({
  page,
  demo,
}) => {
  const email = newEmail();
  const message = `${AWKWARD}\nBcc: other@example.com`;
  const release = await holdRequests(page, '**/contact-us');
  await send(page, ` ${AWKWARD} `, email, message);
  await expect(toastWith(page, 'Sending your message...')).toBeVisible();
  await page.getByLabel('Your Name').press('Enter');
  release();
  await expect(toastWith(page, 'Message sent successfully!')).toBeVisible();
  for (const label of ['Your Name', 'Email Address', 'Your Message']) {
    await expect(page.getByLabel(label)).toHaveValue('');
  }

  const stored = demo.server.services.db.selectFrom('contact_messages').where('email', '=', email);
  expect(await stored.select(['name', 'message']).execute()).toEqual([{ name: AWKWARD, message }]);
  const findMail = async () =>
    (await mailTo(demo.dataDir, 'support@example.com')).find(({ text }) => text?.includes(email));
  await expect.poll(findMail).toBeDefined();
  const mail = await findMail();
  expect(mail?.text?.replaceAll('\r', '')).toContain(message);
  expect([mail?.html, mail?.bcc]).toEqual([undefined, undefined]);
});

test('a refusal or an outage says why, and keeps what was typed', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(FAILED_REQUEST);
  await send(page, 'Sample', 'not-an-address', 'Hello');
  await expect(toastWith(page, 'Email must be a valid address')).toBeVisible();
  await expect(page.getByLabel('Email Address')).toHaveAccessibleDescription(/valid address/);
  await send(page, 'Sample', newEmail(), 'x'.repeat(5001));
  await expect(toastWith(page, 'Message can have at most 5000 characters.')).toBeVisible();
  await failRequests(page, '**/contact-us');
  await send(page, 'Sample', newEmail(), 'Hello');
  await expect(toastWith(page, 'Failed to send message.')).toBeVisible();
  await expect(page.getByLabel('Your Message')).toHaveValue('Hello');
});
