import type { Page } from '@playwright/test';
import { DEMO_ACCOUNTS, DEMO_PASSWORD } from '../../apps/api/demo/start-demo.ts';
import { createAccount, holdToken, signInOnPage } from './support/accounts.ts';
import { expect, FAILED_REQUEST, holdRequests, test, toastWith } from './support/fixtures.ts';
import { MONDAY, recordDay, trackerOn } from './support/tracker.ts';

/** All but the browser's language and the site's list of them, which outlast a session. */
const storedKeys = (page: Page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => !/^languages?$/.test(key)));

async function signOut(page: Page) {
  await page.getByRole('button', { name: /Account menu/ }).click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await expect(page).toHaveURL('/signin');
}

test.beforeEach(({ expectedErrors }) => void expectedErrors.push(FAILED_REQUEST));

test('a guest is sent to sign in, and so is an unknown token', async ({ page }) => {
  for (const path of ['/dashboard', '/history', '/profile', '/tutorials', '/admin/dashboard']) {
    await page.goto(path);
    await expect(page).toHaveURL('/signin');
  }
  await holdToken(page, { token: 'unknown' });
  await page.goto('/dashboard');
  await expect(page).toHaveURL('/signin');
  expect(await storedKeys(page)).toEqual([]);
});

test('a member is kept off guest and admin pages', async ({ page, member: _member }) => {
  for (const path of [
    '/signin',
    '/signup',
    '/reset-password',
    '/otp',
    '/change-password',
    '/admin/dashboard',
  ]) {
    await page.goto(path);
    await expect(page).toHaveURL('/dashboard');
  }
});

test('an admin opens on the console, and has Profile and the tracker with no plan', async ({
  page,
}) => {
  await page.goto('/signin');
  await signInOnPage(page, DEMO_ACCOUNTS.admin.email, DEMO_PASSWORD);
  await expect(page).toHaveURL('/admin/dashboard');
  await page.getByRole('link', { name: 'Tracker', exact: true }).click();
  await expect(page.getByRole('button', { name: 'Calculate' })).toBeVisible();
  await page.getByRole('button', { name: /Account menu/ }).click();
  await expect(page.getByRole('menuitem')).toHaveText(['Profile', 'Sign out']);
});

test('an outage offers Retry and signs nobody out', async ({ page, member: _member }) => {
  await page.route('**/api/auth/me', (route) =>
    route.fulfill({ status: 503, json: { message: 'The database is down.' } }),
  );
  await page.goto('/dashboard');
  await expect(page.getByText('The database is down.')).toBeVisible();
  await expect(page.getByRole('navigation')).toHaveCount(0);
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('S.O Tracker');
});

test('signing out ends the token, and other tabs follow', async ({ page, context, member }) => {
  const other = await context.newPage();
  await Promise.all([trackerOn(page).open(), trackerOn(other).open()]);
  await signOut(page);
  await expect(toastWith(page, 'Successfully Sign out!')).toBeVisible();
  await expect(other).toHaveURL('/signin');
  expect(await storedKeys(page)).toEqual([]);
  await expect(member.call('GET /auth/me')).rejects.toThrow('401');
});

test('a sign-out that the server cannot be told of is sent once the network is back', async ({
  page,
  context,
  member,
}) => {
  await trackerOn(page).open();
  await page.route('**/api/auth/logout', (route) => route.abort());
  await signOut(page);
  await expect(toastWith(page, 'Something went wrong on Sign out!')).toBeVisible();
  expect(await storedKeys(page)).toEqual(['signedOut']);
  await context.setOffline(true);
  await page.unrouteAll();
  await member.call('GET /auth/me');
  await context.setOffline(false);
  await expect.poll(() => storedKeys(page)).toEqual([]);
  await expect(member.call('GET /auth/me')).rejects.toThrow('401');
});

test('the next user sees nothing of the last, and a late 401 does not sign them out', async ({
  page,
  member,
  demo,
}) => {
  const tracker = trackerOn(page);
  const next = await createAccount(demo, { first_name: 'Next' });
  await page.clock.install({ time: `${MONDAY}T12:00:00` });
  await recordDay(member, MONDAY, 'w', { init_balance: '7777' });
  await tracker.open();
  await expect(tracker.balance).toHaveText('7,820.55');

  const release = await holdRequests(page, '**/api/tracker/**');
  const held = page.waitForRequest('**/api/tracker/get/day/session*');
  await tracker.refocus();
  const lateRequest = await held;
  await signOut(page);
  await expect(toastWith(page, 'Successfully Sign out!')).toBeVisible();
  await signInOnPage(page, next.email);
  await expect(page.getByRole('button', { name: 'Account menu for Next Trader' })).toBeVisible();
  await expect(page.getByText('Loading...')).toBeVisible();
  await expect(page.locator('body')).not.toContainText(/7,820|7,?777|Sample/);

  release();
  expect((await lateRequest.response())?.status()).toBe(401);
  await expect(tracker.field('Init. Balance')).toHaveValue('');
  await expect(page).toHaveURL('/dashboard');
});

test('the theme is remembered, and is dark before any bundle has run', async ({
  page,
  member: _member,
}) => {
  await trackerOn(page).open();
  const background = () =>
    page.locator('html').evaluate((html) => getComputedStyle(html).backgroundColor);
  const light = await background();
  await page.getByRole('button', { name: 'Switch to dark theme' }).click();
  await expect(page.locator('html')).toHaveClass('dark');
  const dark = await background();
  expect(dark).not.toBe(light);

  await page.route('**/assets/*.js', (route) => route.abort());
  await page.reload();
  await expect(page.locator('#root')).toBeEmpty();
  expect(await background()).toBe(dark);
});

test('the layout shows where you are, and each page starts at the top', async ({
  page,
  member,
}) => {
  await recordDay(member, MONDAY, 'www');
  await trackerOn(page).open();
  const sidebar = page.getByRole('complementary', { name: 'Sidebar' }).getByRole('navigation');
  await expect(sidebar.getByRole('link')).toHaveText([
    'Tracker',
    'Tutorials',
    'Pricing',
    'Contact',
    'Signals',
    'History',
    'Import',
  ]);
  await page.getByRole('button', { name: /Account menu/ }).click();
  await expect(page.getByRole('menu')).toContainText(`Sample Trader${member.email}ProfileSign out`);
  await page.getByRole('heading', { level: 1 }).click();
  await expect(page.getByRole('menu')).toBeHidden();

  await page.evaluate(() => window.scrollTo(0, 400));
  await sidebar.getByRole('link', { name: 'History' }).click();
  await expect(sidebar.getByRole('link', { name: 'History' })).toHaveAttribute(
    'aria-current',
    'page',
  );
  const breadcrumb = page.getByRole('navigation', { name: 'Breadcrumb' });
  await expect(breadcrumb.getByRole('listitem')).toHaveText(['Home', 'History']);
  await expect(breadcrumb.getByRole('link')).toHaveAttribute('href', '/dashboard');
  expect(await page.evaluate(() => window.scrollY)).toBe(0);
});

test('the tracker opens for someone who took a plan after it had refused them', async ({
  page,
  demo,
}) => {
  await holdToken(page, await createAccount(demo, { trial: false }));
  await page.goto('/dashboard');
  await page
    .getByRole('article')
    .filter({ hasText: 'Free Trial' })
    .getByRole('button', { name: 'Choose' })
    .click();
  await page.getByRole('link', { name: 'Back to Dashboard' }).click();
  await expect(trackerOn(page).button('Calculate')).toBeVisible();
});
