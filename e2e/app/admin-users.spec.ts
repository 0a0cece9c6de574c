import type { Page } from '@playwright/test';
import { createAccount } from './support/accounts.ts';
import { createOldAccount } from './support/console.ts';
import { expect, expectAccessible, FAILED_REQUEST, test, toastWith } from './support/fixtures.ts';
import { AWKWARD, DAY, failRequests, holdDemoAccount, longDate } from './support/site-data.ts';

const rows = (page: Page) => page.locator('tbody tr');

async function search(page: Page, text: string) {
  await page.getByRole('searchbox').fill(text);
  await page.getByRole('searchbox').press('Enter');
}

async function pick(page: Page, label: string, option: string) {
  await page.getByRole('combobox', { name: label }).click();
  await page.getByRole('option', { name: option, exact: true }).click();
}

async function addMonth(page: Page, email: string) {
  await page.getByRole('button', { name: `Update Plan for ${email}` }).click();
  await pick(page, 'Plan', 'Monthly (30 days)');
  await page.getByRole('dialog').getByRole('button', { name: 'Update Plan' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

test.beforeEach(({ page, demo }) => holdDemoAccount(page, demo, 'admin'));

test('the table searches and pages on the server', async ({ page }) => {
  await page.goto('/admin/dashboard');
  await expect(page.getByRole('banner')).toContainText('Super Admin');
  await expect(page.getByRole('columnheader')).toHaveText([
    'Name',
    'Email',
    'Active Plan',
    'Validity',
    'Status',
    'Action',
  ]);
  await page.getByRole('searchbox').fill('SAMPLE TRADER 1');
  await expect(page.getByText('10 users')).toBeVisible();
  await expect(rows(page)).toHaveCount(10);
  await pick(page, 'Rows per page', '5');
  await expect(rows(page)).toHaveCount(5);
  await expect(rows(page).first()).toContainText('trader10@example.com');

  const pageInput = page.getByLabel(/^Page, of/);
  await pageInput.fill('99');
  await pageInput.press('Enter');
  await expect(pageInput).toHaveValue('2');
  await expect(rows(page).first()).toContainText('trader15@example.com');
  await pick(page, 'Rows per page', '15');
  await expect(pageInput).toHaveValue('1');
  await expect(rows(page)).toHaveCount(10);

  await search(page, 'lapsed@');
  await expect(rows(page)).toHaveText([/Sample Lapsed.*None.*0 Days.*Inactive.*Lapsed/]);
  await search(page, 'nobody at all');
  await expect(page.getByText('No data found.')).toBeVisible();

  await page.goto('/admin/dashboard');
  await expect(rows(page)).toHaveCount(15);
});

test('markup, wildcards and quotes stay text in the table and the search', async ({
  page,
  demo,
}) => {
  await createOldAccount(demo, `${AWKWARD} 7%_7\nsecond line`);
  await page.goto('/admin/dashboard');
  await search(page, `${AWKWARD} 7%_7`);
  await expect(rows(page)).toHaveCount(1);
  await expect(rows(page)).toContainText(`Sample ${AWKWARD} 7%_7 second line`);
  await expect(rows(page).locator('img')).toHaveCount(0);
  await search(page, 'trader_1%');
  await expect(page.getByText('No data found.')).toBeVisible();
});

test('Update Plan needs a plan, shows the new end date and adds the days', async ({
  page,
  demo,
}) => {
  const user = await createAccount(demo);
  const endOf = async () => Date.parse((await user.call('GET /auth/me')).data.expires_at);
  const promised = (await endOf()) + 30 * DAY;
  await page.goto('/admin/dashboard');
  await page.getByRole('button', { name: `Update Plan for ${user.email}` }).click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByLabel('Email')).toHaveValue(user.email);
  await expect(dialog.getByLabel('Email')).not.toBeEditable();
  await expect(dialog.getByRole('combobox')).toHaveText('Choose Plan');
  await dialog.getByRole('button', { name: 'Update Plan' }).click();
  await expect(dialog.getByRole('alert')).toHaveText('Please choose a plan.');
  await pick(page, 'Plan', 'Monthly (30 days)');
  await expect(dialog).toContainText(`New end date${longDate(promised)}`);
  await expectAccessible(page);

  await dialog.getByRole('button', { name: 'Update Plan' }).click();
  await expect(toastWith(page, 'User Plan updated successfully')).toBeVisible();
  const row = rows(page).filter({ hasText: user.email });
  await expect(row).toContainText('37 Days');
  expect(await endOf()).toBe(promised);
  await addMonth(page, user.email);
  await expect(row).toContainText('67 Days');
});

test('trying again after a lost reply adds the days only once', async ({
  page,
  demo,
  expectedErrors,
}) => {
  expectedErrors.push(FAILED_REQUEST);
  const user = await createAccount(demo);
  await page.goto('/admin/dashboard');
  await expect(page.getByText(user.email)).toBeVisible();
  // The table hears nothing more, so the admin cannot tell that the first try worked.
  await page.route('**/users-list*', () => undefined);
  await page.route(
    '**/update-package',
    async (route) => {
      await route.fetch();
      await route.fulfill({ status: 502, body: 'Bad Gateway' });
    },
    { times: 1 },
  );
  await addMonth(page, user.email);
  await expect(toastWith(page, 'Failed to update plan')).toBeVisible();
  await addMonth(page, user.email);
  await expect(toastWith(page, 'User Plan updated successfully')).toBeVisible();
  expect((await user.call('GET /auth/me')).data.validity).toBe(37);
});

test('a list that fails to load is empty, and says why', async ({ page, expectedErrors }) => {
  expectedErrors.push(FAILED_REQUEST);
  const mend = await failRequests(page, '**/users-list*');
  await page.goto('/admin/dashboard');
  await expect(page.getByRole('alert')).toContainText('The users could not be loaded');
  await expect(page.getByText('No data found.')).toBeVisible();
  await mend();
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect(rows(page)).toHaveCount(25);
});
