import type { Page } from '@playwright/test';
import { createAccount, holdToken, PASSWORD, signInByApi } from './support/accounts.ts';
import {
  expect,
  expectAccessible,
  FAILED_REQUEST,
  PLAN_ENDED,
  test,
  toastWith,
} from './support/fixtures.ts';
import { AWKWARD, DAY, failRequests, longDate } from './support/site-data.ts';

const REQUIRED = 'Please fill the required fields.';
const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

async function save(page: Page, fields: Record<string, string>) {
  for (const [label, value] of Object.entries(fields)) {
    await page.getByRole('dialog').getByLabel(label, { exact: true }).fill(value);
  }
  await page.getByRole('button', { name: 'Save Changes' }).click();
}

test('the profile shows the plan and its end date, also once it is over', async ({
  page,
  member,
  serverClock,
  expectedErrors,
}) => {
  expectedErrors.push(PLAN_ENDED);
  const end = longDate((await member.call('GET /auth/me')).data.expires_at);
  await page.goto('/profile');
  await expect(region(page, 'Identity')).toContainText(/Sample Trader.*Free Trial.*7 Days/);
  await expect(region(page, 'Personal Information')).toContainText(member.email);
  await expect(region(page, 'Plan')).toContainText(`Access ends${end}`);
  serverClock.advance(8 * DAY);
  await page.reload();
  await expect(region(page, 'Identity')).toContainText(/No active plan.*0 Days/);
  await expect(region(page, 'Plan')).toContainText(`Access ended${end}`);
});

test('a name is checked, saved and shown everywhere at once', async ({
  page,
  demo,
  expectedErrors,
}) => {
  await holdToken(page, await createAccount(demo));
  expectedErrors.push(FAILED_REQUEST);
  await page.goto('/profile');
  await page.getByRole('button', { name: 'Edit' }).click();
  const dialog = page.getByRole('dialog');
  await save(page, { 'First Name': ' ' });
  await expect(dialog.getByRole('alert')).toHaveText(REQUIRED);
  await expectAccessible(page);
  await save(page, { 'First Name': 'R2D2', 'Last Name': AWKWARD });
  await expect(dialog.getByRole('alert')).toHaveText('Last Name must contain only letters.');
  await save(page, { 'Last Name': '' });
  await expect(dialog.getByRole('alert')).toHaveText('First Name must contain only letters.');

  const mend = await failRequests(page, '**/update-name');
  await save(page, { 'First Name': ' José ' });
  await expect(toastWith(page, 'Failed to update name.')).toBeVisible();
  await mend();
  await save(page, {});
  await expect(toastWith(page, 'Name updated successfully.')).toBeVisible();
  await expect(region(page, 'Identity').getByRole('heading')).toHaveText('José');
  await expect(page.getByRole('banner')).toContainText('José');
});

test('a password changes only with the current one', async ({
  page,
  demo,
  member,
  expectedErrors,
}) => {
  expectedErrors.push(FAILED_REQUEST);
  await page.goto('/profile');
  const open = () => page.getByRole('button', { name: 'Change Password' }).click();
  const dialog = page.getByRole('dialog');
  await open();
  await save(page, {});
  await expect(dialog.getByRole('alert')).toHaveText([REQUIRED, REQUIRED]);
  await save(page, {
    'Current Password': 'wrong-password',
    'New Password': 'short',
    'Confirm Password': 'short',
  });
  await expect(dialog.getByRole('alert')).toHaveText('Password must be at least 6 characters.');
  await save(page, { 'New Password': 'another-password' });
  await expect(dialog.getByRole('alert')).toHaveText('Passwords do not match.');
  await save(page, { 'Confirm Password': 'another-password' });
  await expect(dialog.getByRole('alert')).toHaveText('Your current password is not correct.');

  await save(page, { 'Current Password': PASSWORD });
  await expect(toastWith(page, 'Password changed successfully.')).toBeVisible();
  await expect(dialog).toBeHidden();
  await expect(signInByApi(demo, member.email)).rejects.toThrow('401');
  await signInByApi(demo, member.email, 'another-password');
});

test('each dialog locks the page, and closes on Escape or Close', async ({ page, demo }) => {
  await holdToken(page, await createAccount(demo));
  await page.goto('/profile');
  for (const name of ['Change Password', 'Edit']) {
    await page.getByRole('button', { name }).click();
    await expect(page.locator('body')).toHaveCSS('overflow', 'hidden');
    await page.keyboard.press('Escape');
    await expect(page.locator('body')).not.toHaveCSS('overflow', 'hidden');
    await page.getByRole('button', { name }).click();
    await page.getByRole('button', { name: 'Close', exact: true }).click();
    await expect(page.getByRole('dialog')).toBeHidden();
  }
});
