import type { Page } from '@playwright/test';
import { callApi, createAccount, holdToken } from './support/accounts.ts';
import { adminOf, saveInDialog } from './support/console.ts';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  FAILED_REQUEST,
  toastWith,
} from './support/fixtures.ts';
import { testAlone as test } from './support/own-demo.ts';

const sidebar = (page: Page) => page.getByRole('navigation', { name: 'Main' });
const step = (page: Page, name: string) =>
  page.getByRole('listitem').filter({ has: page.getByRole('heading', { name, exact: true }) });

test('an owner appoints support, who answers the inbox, sees no more, and is shut out at once', async ({
  page,
  otherDevice,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(FAILED_REQUEST);
  const helper = await createAccount(site);
  await holdToken(page, await adminOf(site));
  await page.goto('/admin/staff');
  await saveInDialog(page, 'Add staff', 'Add staff', { Email: helper.email });
  await expect(page.getByRole('row', { name: helper.email })).toContainText('Support');
  await expectAccessible(page);

  const theirs = await otherDevice();
  await holdToken(theirs, helper);
  await theirs.goto('/admin/plans');
  await expect(theirs).toHaveURL('/admin/dashboard');
  await expect(theirs.getByRole('button', { name: 'Update Plan for trader01' })).toBeVisible();
  await expect(theirs.getByText('Revenue this month')).toBeHidden();
  await expect(sidebar(theirs)).not.toContainText(/Plans|Content|Manage|Audit log|Set-up/);

  await callApi(site, 'POST /auth/contact-us', { name: 'A', email: 'a@example.com', message: '?' });
  await sidebar(theirs).getByRole('link', { name: 'Inbox' }).click();
  const messages = theirs.getByRole('article');
  await expect(messages).toHaveCount(3);
  // A slow double tap, on the same spot.
  const spot = (await theirs.getByRole('button', { name: 'as handled' }).first().boundingBox())!;
  await theirs.mouse.click(spot.x + 9, spot.y + 9);
  await theirs.waitForTimeout(250);
  await theirs.mouse.click(spot.x + 9, spot.y + 9);
  await expect(messages).toHaveCount(2);
  await saveInDialog(theirs, 'Answer', 'Send answer', { Answer: 'Yes, from Profile.' });
  await expect(messages).toHaveCount(1);
  expect((await helper.call('GET /admin/inbox?status=open')).data).toHaveLength(1);

  await page.getByRole('button', { name: `Remove ${helper.email}` }).click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Remove' }).click();
  await expect(page.getByRole('row', { name: helper.email })).toBeHidden();
  await sidebar(theirs).getByRole('link', { name: 'Dashboard' }).click();
  await expect(theirs).toHaveURL('/dashboard');
});

test('an owner on a phone tests the services, retries mail, finds things and keeps edits', async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await holdToken(page, await adminOf(site));
  await page.goto('/admin/setup');
  await expect(step(page, 'Card payments')).toContainText('Done');
  site.stripe.state.isDown = true;
  await page.getByRole('button', { name: 'Test Stripe' }).click();
  await expect(step(page, 'Card payments')).toContainText('Failing');
  await page.getByRole('button', { name: 'Back up now' }).click();
  await expect(toastWith(page, 'A checked backup was made.')).toBeVisible();
  await expect(step(page, 'Backups')).toContainText('made just now');

  await page.getByRole('link', { name: 'Open undelivered mail' }).click();
  await expect(page.getByText('Mailbox full')).toBeVisible();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Retry the mail' }).click();
  await expect(page.getByText('No mail has failed')).toBeVisible();

  await page.goto('/admin/dashboard');
  await expect(page.getByRole('alert').first()).toContainText('The last call to Stripe failed');
  await page.getByRole('searchbox').fill('SAMPLE-TX-0001');
  const exported = page.waitForRequest('**/users/export*');
  await page.getByRole('button', { name: 'Export' }).click();
  expect((await exported).url()).toContain('search=SAMPLE-TX-0001');
  const action = page.getByRole('button', { name: /^Update Plan for/ });
  await expect(action).toHaveCount(1);
  await expect(action).toHaveAccessibleName(/trader03/);
  const { x, width } = (await action.boundingBox())!;
  expect(x + width).toBeLessThan(360);

  await page.goto('/admin/audit?search=another+group&status=users');
  await expect(page.locator('tbody tr')).toHaveText([/Banned trader07/]);

  await page.goto('/admin/setup');
  await page.getByRole('link', { name: 'Open site settings' }).click();
  await page.getByLabel('Tagline').fill('Unsaved');
  const question = page.getByRole('alertdialog', { name: 'Leave without saving?' });
  await page.getByRole('button', { name: 'Open navigation' }).click();
  await page.getByRole('link', { name: 'Inbox' }).click();
  await question.getByRole('button', { name: 'Keep editing' }).click();
  await page.keyboard.press('Escape');
  await page.evaluate(() => history.back());
  await question.getByRole('button', { name: 'Keep editing' }).click();
  await expect(page).toHaveURL('/admin/site');
  await expect(page.getByLabel('Tagline')).toHaveValue('Unsaved');
  await page.evaluate(() => history.back());
  await question.getByRole('button', { name: 'Discard edits' }).click();
  await expect(page.getByRole('heading', { name: 'Set-up' })).toBeVisible();

  await page.goto('/admin/inbox');
  await page.getByRole('button', { name: 'Answer' }).first().click();
  const answer = page.getByRole('dialog').getByLabel('Answer', { exact: true });
  await answer.fill('Half written');
  await page.keyboard.press('Escape');
  await question.getByRole('button', { name: 'Keep editing' }).click();
  await expect(answer).toHaveValue('Half written');
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.locator('[data-slot=dialog]')).toHaveCount(0);
});
