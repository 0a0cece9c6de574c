import readXlsxFile from 'read-excel-file/node';
import { callApi, createAccount, holdToken, signInByApi } from './support/accounts.ts';
import { adminOf, saveInDialog, submitDialog, createOldAccount } from './support/console.ts';
import {
  expect,
  expectAccessible,
  FAILED_REQUEST,
  holdRequests,
  test,
  toastWith,
} from './support/fixtures.ts';
import { AWKWARD } from './support/site-data.ts';

test.beforeEach(async ({ page, demo }) => holdToken(page, await adminOf(demo)));

test('a reference pays once, and taking its grant back removes the days and the revenue', async ({
  page,
  demo,
  expectedErrors,
}) => {
  expectedErrors.push(FAILED_REQUEST);
  const user = await createAccount(demo);
  const validity = async () => (await user.call('GET /auth/me')).data.validity;
  const { data: before } = await (await adminOf(demo)).call('GET /admin/figures');
  const revenueWith = (cents: number) =>
    ((before.revenue.amount + cents) / 100).toLocaleString('en-US', {
      style: 'currency',
      currency: 'USD',
    });
  const figures = page.getByRole('region', { name: 'Figures' }).locator('dt + dd');
  const openMember = () => page.getByRole('row', { name: user.email }).getByRole('link').click();
  const payment = { Days: '10', Amount: '1 250,50', Reference: `${AWKWARD} ${user.email}` };

  await page.goto(`/admin/dashboard?search=${user.email}`);
  await openMember();
  await saveInDialog(page, 'Add days', 'Add days', payment);
  await expect(page.getByRole('table', { name: 'Payments' })).toContainText(payment.Reference);
  await page.getByRole('link', { name: 'Back to Users' }).click();
  await expect(page.getByRole('searchbox')).toHaveValue(user.email);
  await expect(figures.last()).toHaveText(revenueWith(125_050));

  await openMember();
  await page.getByRole('button', { name: 'Add days' }).click();
  await submitDialog(page, 'Add days', payment);
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByLabel('Reference')).toHaveAccessibleDescription(/already used/);
  await expect(dialog.getByLabel('Amount')).toHaveValue('1250.50');
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Cancel' }).click();
  expect(await validity()).toBe(17);

  await page.getByRole('button', { name: 'Take back' }).first().click();
  await expect(dialog).toContainText('This removes 10 unused days');
  await submitDialog(page, 'Take back', { Reason: 'The transfer never arrived' });
  await expect(page.getByRole('table', { name: 'Grants' })).toContainText('Taken back');
  expect(await validity()).toBe(7);
  await page.goBack();
  await expect(figures).toHaveText(
    [before.active, before.on_trial, before.ending_soon, revenueWith(0)].map(String),
  );
});

test('a ban needs a reason, shows in the filter and its export, and can be lifted', async ({
  page,
  demo,
  expectedErrors,
}) => {
  expectedErrors.push(FAILED_REQUEST);
  const user = await createOldAccount(demo, '=1+1');
  await page.goto(`/admin/member?email=${user.email}`);
  await page.getByRole('button', { name: 'Ban', exact: true }).click();
  await submitDialog(page, 'Ban', { Reason: ' ' });
  await expect(page.getByLabel('Reason')).toHaveAccessibleDescription('Reason is required.');
  await submitDialog(page, 'Ban', { Reason: AWKWARD });
  await expect(page.getByRole('main').getByRole('alert')).toContainText(AWKWARD);

  await page.getByRole('link', { name: 'Dashboard' }).click();
  await page.getByRole('combobox', { name: 'Filter by status' }).click();
  await page.getByRole('option', { name: 'Banned' }).click();
  const { data: banned } = await (await adminOf(demo)).call('GET /auth/users-list?status=banned');
  await expect(page.locator('tbody tr')).toHaveText(banned.map(() => /Banned/));
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export' }).click();
  const [sheet] = await readXlsxFile(await (await downloading).path());
  expect(sheet?.data).toHaveLength(banned.length + 1);
  expect(sheet?.data[1]).toEqual(expect.arrayContaining([user.email, '=1+1']));

  await page.getByRole('row', { name: user.email }).getByRole('link').click();
  await saveInDialog(page, 'Unban', 'Unban', { Reason: 'A mistake' });
  const again = await signInByApi(demo, user.email);
  expect((await again.call('GET /auth/me')).data.validity).toBe(7);
});

test('a message stays text in the inbox, and leaves it once handled', async ({ page, demo }) => {
  const email = 'visitor?cc=other@example.com';
  await callApi(demo, 'POST /auth/contact-us', {
    name: AWKWARD,
    email,
    message: `${AWKWARD}\nBye`,
  });
  await page.goto('/admin/inbox');
  const message = page.getByRole('article', { name: email });
  await expect(message.getByText(AWKWARD)).toHaveCount(2);
  await expect(message.locator('img')).toHaveCount(0);
  await expect(message.getByRole('link', { name: 'Reply' })).toHaveAttribute(
    'href',
    'mailto:visitor%3Fcc%3Dother@example.com',
  );
  await message.getByRole('button', { name: 'Mark as handled' }).click();
  await expect(message).toBeHidden();
  await page.getByRole('combobox', { name: 'Show' }).click();
  await page.getByRole('option', { name: 'Handled' }).click();
  await expect(message.getByRole('button', { name: 'Reopen' })).toBeVisible();
});

test("a member's page with no address leads to the table of users", async ({ page }) => {
  await page.goto('/admin/member');
  await expect(page).toHaveURL(/\/admin\/dashboard$/);
});

test('a save that fails after its dialog was closed is still told', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(FAILED_REQUEST);
  await page.route('**/api/admin/users/ban', (route) => route.abort());
  const release = await holdRequests(page, '**/api/admin/users/ban');
  await page.goto('/admin/member?email=member@example.com');
  await page.getByRole('button', { name: 'Ban', exact: true }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Reason').fill('Sharing');
  await dialog.getByRole('button', { name: 'Ban', exact: true }).click();
  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
  release();
  await expect(toastWith(page, 'Network error.')).toBeVisible();
});
