import { callApi, createAccount, holdToken } from './support/accounts.ts';
import { adminOf } from './support/console.ts';
import {
  expect,
  expectAccessible,
  FAILED_REQUEST,
  PLAN_ENDED,
  toastWith,
} from './support/fixtures.ts';
import { testAlone as test } from './support/own-demo.ts';
import { AWKWARD, DAY } from './support/site-data.ts';

const LOGO =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 2"><circle cx="2" cy="1" r="1"/></svg>';

test.beforeEach(({ expectedErrors }) => void expectedErrors.push(FAILED_REQUEST));

test('an operator makes the site their own, and a visitor sees it', async ({ page, site }) => {
  const admin = await adminOf(site);
  await holdToken(page, admin);
  const save = () => page.getByRole('button', { name: 'Save Changes' }).click();

  await page.goto('/admin/brand');
  const choose = (name: string, mimeType: string, text: string) =>
    page.locator('input[type=file]').setInputFiles({ name, mimeType, buffer: Buffer.from(text) });
  await choose('logo.png', 'image/png', 'not a picture');
  await expect(page.getByText('cannot read that file as a picture')).toBeVisible();
  await choose('logo.svg', 'image/svg+xml', LOGO);
  await expect(toastWith(page, 'Logo saved.')).toBeVisible();
  await page.getByRole('textbox', { name: 'Accent colour' }).fill('FC0');
  await save();
  await expect(page.getByRole('textbox', { name: 'Accent colour' })).toHaveValue('#ffcc00');

  await page.goto('/admin/pages');
  await page.getByRole('radio', { name: 'FAQ' }).check();
  await page.getByRole('textbox').fill(`## Is it safe?\n\n**No.** ${AWKWARD}`);
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText(AWKWARD);
  const theirs = { slug: 'faq', markdown: 'Theirs', version: 1 };
  await callApi(site, 'PUT /admin/pages', theirs, admin.token);
  await save();
  await expect(page.getByText('Someone saved this page after you opened it.')).toBeVisible();
  await save();
  await expect(page.getByText('Version 3')).toBeVisible();

  await page.goto('/admin/site');
  await page.getByLabel('Short videos link').fill('');
  const { data: stored } = await callApi(site, 'GET /admin/site', undefined, admin.token);
  await callApi(site, 'PUT /admin/site', { ...stored, name: 'Pips' }, admin.token);
  await save();
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue('Pips');

  await page.goto('/');
  await page.getByRole('button', { name: 'Is it safe?' }).click();
  await expect(page.getByRole('region', { name: 'Is it safe?' })).toHaveText(`No. ${AWKWARD}`);
  await expect(page.getByRole('contentinfo').locator('a[href*=shorts]')).toHaveCount(0);
  await expect(page.getByRole('banner').locator('img')).toHaveJSProperty('naturalWidth', 192);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Switch to dark theme' }).click();
  const button = page.getByRole('banner').getByRole('link', { name: 'Dashboard' });
  await expect(button).toHaveCSS('background-color', 'rgb(255, 204, 0)');
  await expectAccessible(page);
});

test('an announcement reaches a member, who dismisses it and unsubscribes', async ({
  page,
  site,
}) => {
  const member = await createAccount(site);
  await holdToken(page, await adminOf(site));
  await page.goto('/admin/announcements');
  await page.getByLabel('Title').fill('Holiday');
  await page.getByLabel('Message').fill(AWKWARD);
  await page.getByLabel('Also send it by mail').check();
  await page.route('**/admin/announcements', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await page.getByRole('button', { name: 'Publish' }).click();
  await expect(page.getByRole('alert')).toBeVisible();
  await page.getByRole('button', { name: 'Publish' }).click();
  await expect(page.getByRole('button', { name: 'Withdraw Holiday' })).toHaveCount(1);

  await holdToken(page, member);
  await page.goto('/profile');
  const news = page.getByRole('note').filter({ hasText: 'Holiday' });
  await expect(news).toContainText(AWKWARD);
  await news.getByRole('button', { name: 'Got it' }).click();
  await expect(news).toBeHidden();

  await site.server.jobs.announcements.run();
  const { token } = await site.server.services.db
    .selectFrom('mail_choices')
    .innerJoin('users', 'id', 'user_id')
    .select('token')
    .where('email', '=', member.email)
    .executeTakeFirstOrThrow();
  await page.goto(`/api/announcements/unsubscribe?token=${token}`);
  await expect(page.getByRole('heading', { name: 'You are unsubscribed' })).toBeVisible();
  await page.getByRole('link', { name: 'Open Profile' }).click();
  const choice = page.getByLabel('Also send them to me by mail');
  await expect(choice).toBeEnabled();
  await expect(choice).not.toBeChecked();
});

test('a lecture plays from its title, and stops when the plan ends', async ({
  page,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(PLAN_ENDED);
  await holdToken(page, await createAccount(site));
  await page.clock.install();
  await page.goto('/tutorials');
  await page.getByRole('button', { name: /Getting started/ }).click();
  await page.getByText('Broker setup').click();
  await expect(page.locator('video')).toHaveCount(1);
  await site.wait(7 * DAY);
  await page.clock.runFor(61_000);
  await expect(page.locator('video')).toHaveCount(0);
});
