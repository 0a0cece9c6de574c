import { callApi, createAccount, holdToken } from './support/accounts.ts';
import { adminOf, saveInDialog, submitDialog } from './support/console.ts';
import {
  expect,
  expectAccessible,
  FAILED_REQUEST,
  holdRequests,
  toastWith,
} from './support/fixtures.ts';
import { testAlone as test } from './support/own-demo.ts';
import { AWKWARD, DAY, failRequests } from './support/site-data.ts';

test.beforeEach(async ({ page, site, expectedErrors }) => {
  expectedErrors.push(FAILED_REQUEST);
  await holdToken(page, await adminOf(site));
});

test('tutorials are reordered by keyboard, edited, and deleted only after asking', async ({
  page,
  site,
}) => {
  const member = await createAccount(site);
  const seenByMembers = async (): Promise<{ title: string; lectures: { title: string }[] }[]> =>
    (await member.call('GET /videos/tutorials')).data;
  const firstLectures = async () => (await seenByMembers())[0]?.lectures.map(({ title }) => title);
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const shown = page.getByRole('region', { name: 'Getting started' }).getByRole('listitem');
  const order = ['A tour of the tracker', 'Choosing a mode', 'Broker setup'];
  await page.goto('/admin/tutorials');

  const release = await holdRequests(page, '**/lectures/order');
  await button('Move Broker setup down').press('Enter');
  await expect(shown.nth(1)).toContainText('Broker setup');
  await page.keyboard.press('Enter');
  await expect(shown).toContainText(order);
  await expect(button('Move Broker setup down')).toBeFocused();
  release();
  await expect.poll(firstLectures).toEqual(order);

  await failRequests(page, '**/lectures/order');
  await button('Move Broker setup up').click();
  await expect(toastWith(page, 'The new order was not saved.')).toBeVisible();
  await expect(shown).toContainText(order);

  await button('Edit Broker setup').click();
  await submitDialog(page, 'Save Changes', { Title: AWKWARD, 'Video link': 'javascript:alert(1)' });
  await expect(page.getByLabel('Video link')).toHaveAccessibleDescription(/must be a YouTube/);
  await submitDialog(page, 'Save Changes', { 'Video link': 'https://vimeo.com/123456' });
  await expect(shown.last()).toContainText(AWKWARD);

  await button('Move Managing risk up').click();
  await button('Delete Getting started').click();
  await expect(page.getByRole('alertdialog')).toContainText('Its 3 lectures will be deleted too.');
  await button('Delete section').click();
  await expect(page.getByRole('heading', { level: 2 })).toHaveText([
    'Managing risk',
    'Demonstrations',
  ]);
  expect((await seenByMembers()).map(({ title }) => title)).toEqual([
    'Managing risk',
    'Demonstrations',
  ]);
});

test('settings keep what was typed through a refresh and a failed save', async ({ page, site }) => {
  const admin = await adminOf(site);
  const field = (label: string) => page.getByLabel(label, { exact: true });
  const save = () => page.getByRole('button', { name: 'Save Changes' }).click();
  let mend = await failRequests(page, '**/api/admin/site');
  await page.goto('/admin/site');
  await expect(page.getByRole('alert')).toContainText('The settings could not be loaded');
  await mend();
  await page.getByRole('button', { name: 'Retry' }).click();
  await field('Name').fill('Sample Signals');
  await field('Group link').fill('javascript:alert(1)');

  const { data: stored } = await admin.call('GET /admin/site');
  await admin.call('PUT /admin/site', { ...stored, tagline: 'From another tab' });
  await expect(async () => {
    await page.evaluate(() => window.dispatchEvent(new Event('focus')));
    expect(await field('Tagline').inputValue()).toBe('From another tab');
  }).toPass();
  await save();
  await expect(field('Group link')).toHaveAccessibleDescription(/must be an http\(s\) link/);
  await expect(field('Group link')).toBeFocused();

  await field('Group link').fill('example.com/traders');
  mend = await failRequests(page, '**/api/admin/site');
  await save();
  await expect(page.getByRole('alert')).toContainText('The server did not confirm this.');
  await mend();
  await save();
  await expect(page).toHaveTitle('Site settings · Sample Signals');
  await expect(field('Group link')).toHaveValue('https://example.com/traders');

  await page.getByRole('link', { name: 'Welcome video' }).click();
  await field('Video link').clear();
  await save();
  await expect(page.getByText('No welcome video', { exact: true })).toBeVisible();
  expect((await callApi(site, 'GET /videos/welcome-video')).success).toBe(false);
});

test('a plan with a refused line stays open, and is sold as edited once mended', async ({
  page,
  site,
}) => {
  await page.goto('/admin/plans');
  await page.getByRole('button', { name: 'Edit Monthly' }).click();
  await page.getByLabel('Popular').check();
  await submitDialog(page, 'Save Changes', { Name: AWKWARD, Features: `One\n${'x'.repeat(101)}` });
  await expect(page.getByLabel('Features')).toHaveAccessibleDescription(/at most 100 characters/);
  await submitDialog(page, 'Save Changes', { Features: 'One\n\nTwo\n' });
  await saveInDialog(page, `Edit ${AWKWARD}`, 'Save Changes', { 'Stripe product': 'prod_sample' });
  expect((await callApi(site, 'GET /payment/stripe/products')).data[1]).toMatchObject({
    name: AWKWARD,
    price: 4900,
    features: ['One', 'Two'],
    is_popular: true,
    stripe_product_id: 'prod_sample',
  });
});

test('a removal that keeps failing is pointed out until Telegram is back', async ({
  page,
  site,
}) => {
  const member = await createAccount(site);
  const person = site.telegram.person();
  await person.start((await member.call('POST /channel/link')).data.url);
  await site.wait(0);
  await person.askToJoin(person.invite());
  await expect.poll(person.isInChannel).toBe(true);

  site.telegram.state.isDown = true;
  await member.call('DELETE /channel/link');
  for (let attempt = 0; attempt < 4; attempt += 1) await site.wait(DAY / 24);
  await page.goto('/admin/dashboard');
  await page.getByRole('link', { name: 'Deliveries are failing' }).click();
  const failing = page.getByRole('region', { name: 'Failing deliveries' });
  await expect(failing.getByRole('listitem').first()).toContainText('Bad Gateway');
  await expect(
    page.getByRole('listitem').filter({ hasText: 'could not be checked' }),
  ).toContainText('Failing');
  await expectAccessible(page);

  site.telegram.state.isDown = false;
  await site.wait(DAY / 24);
  await page.getByRole('button', { name: 'Check again' }).click();
  await expect(failing).toContainText('Nothing keeps failing');
  expect(person.isInChannel()).toBe(false);
});
