import type { Page } from '@playwright/test';
import { createAccount, holdToken, newEmail, PASSWORD } from './support/accounts.ts';
import { adminOf, joinChannel, submitDialog } from './support/console.ts';
import { expect, expectAccessible, FAILED_REQUEST } from './support/fixtures.ts';
import { codeFor } from './support/mailbox.ts';
import { testAlone as test } from './support/own-demo.ts';

const card = (page: Page, name: string) => page.getByRole('article', { name });
const heading = (page: Page) => page.getByRole('heading', { level: 1 });
const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

const CLUB = { name: 'Club', price: 39, days: 30, description: 'Renews.', features: ['Signals'] };

test.use({ timezoneId: 'America/Los_Angeles' });

test('an operator adds, orders and hides plans, and an old form undoes nothing', async ({
  page,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(FAILED_REQUEST);
  const admin = await adminOf(site);
  const stored = async (slug: string) =>
    (await admin.call('GET /admin/plans')).data.find(
      (plan: { slug: string }) => plan.slug === slug,
    );
  await holdToken(page, admin);
  await page.goto('/admin/plans');
  await press(page, 'Add plan');
  await page.getByLabel('Renews by itself').check();
  await submitDialog(page, 'Add plan', { Name: 'Yearly', Price: '399', Days: '2000' });
  await expect(page.getByLabel('Days', { exact: true })).toHaveAccessibleDescription(
    /at most 1,095/,
  );
  await expectAccessible(page);
  await submitDialog(page, 'Add plan', { Days: '365' });
  await expect(page.getByRole('region', { name: 'Yearly' })).toContainText('every 365 days');
  await press(page, 'Move Yearly up');
  await expect.poll(async () => (await admin.call('GET /admin/plans')).data[3].slug).toBe('yearly');

  await press(page, 'Edit Monthly');
  await page.getByRole('radio', { name: 'Hidden' }).check();
  await admin.call('PUT /admin/plans', { ...(await stored('monthly')), price: '59' });
  await submitDialog(page, 'Save Changes', { Name: 'Quiet' });
  await expect(page.getByRole('dialog')).toContainText('changed after you opened it');
  await expect(page.getByLabel('Price')).toHaveValue('59.00');
  await submitDialog(page, 'Save Changes', {});
  await expect(page.getByRole('region', { name: 'Quiet' })).toContainText('/pricing?plan=monthly');
  expect(await stored('monthly')).toMatchObject({ price: 5900, status: 'hidden' });
});

test('a guest chooses a plan that renews, signs up, pays, mends a failed renewal and cancels', async ({
  page,
  site,
}) => {
  await (await adminOf(site)).call('POST /admin/plans', { ...CLUB, renews: true });
  await page.goto('/pricing');
  await expect(card(page, 'Club')).toContainText(/\$39\.00 now, then every 30 days.+Cancel in/);
  await card(page, 'Club').getByRole('button').click();
  const email = newEmail();
  const typed = {
    'First Name': 'Sample',
    Email: email,
    Password: PASSWORD,
    'Confirm Password': PASSWORD,
  };
  for (const [label, text] of Object.entries(typed))
    await page.getByLabel(label, { exact: true }).fill(text);
  await press(page, 'Sign Up');
  await press(page, 'Continue');
  await page.getByLabel('OTP').fill(await codeFor(site.dataDir, email));
  await press(page, 'Verify');
  await expect(page).toHaveURL('/pricing?plan=club');
  await expect(page.getByRole('dialog')).toContainText(/no result is guaranteed.+not refunded/);
  await expectAccessible(page);
  await press(page, 'Continue to payment');

  await press(page, 'Use a declined card');
  await expect(page.getByRole('alert')).toHaveText('Your card was declined.');
  await press(page, 'Use a card with 3-D Secure');
  await press(page, 'Confirm');
  await expect(heading(page)).toHaveText('Payment confirmed');
  await expect(page.getByRole('main')).toContainText(/renews on .+ at \d\d:\d\d GMT-[78]/);
  await page.getByRole('link', { name: 'Back to Dashboard' }).click();
  await expect(heading(page)).toHaveText('S.O Tracker');
  await joinChannel(page, site);

  const plan = page.getByRole('region', { name: 'Plan', exact: true });
  const inPortal = async (opener: string, action: string) => {
    await press(page, opener);
    await press(page, action);
    await page.getByRole('link', { name: 'Return to the site' }).click();
  };
  await page.goto('/profile');
  await inPortal('Change card or cancel', 'Fail the renewal now');
  await expect(page.getByRole('note')).toContainText('Your renewal is not paid');
  await inPortal('Pay or change card', 'Change card and pay');
  await expect(plan).toContainText('$39.00 every 30 days');
  await inPortal('Change card or cancel', 'Cancel subscription');
  await expect(plan).toContainText(/Cancelled.*Access ends/);
});

test('a buyer is told of a new price, a payment that clears or fails, and never of an old cancellation', async ({
  page,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(FAILED_REQUEST);
  const admin = await adminOf(site);
  await holdToken(page, await createAccount(site, { trial: false }));
  await page.goto('/dashboard');
  await expect(page.getByRole('dialog')).toContainText(
    /no result is guaranteed.+not refunded.+Monthly/,
  );
  const choose = () => card(page, 'Monthly').getByRole('button', { name: 'Choose' }).click();
  const monthly = (await admin.call('GET /admin/plans')).data[1];
  await admin.call('PUT /admin/plans', { ...monthly, price: '59' });
  await choose();
  await expect(card(page, 'Monthly')).toContainText(/\$59\.00.+It was \$49\.00 for 30 days/);

  await choose();
  await expect(heading(page)).toHaveText('Test checkout');
  const slow = site.stripe.checkoutAt(page.url());
  await site.stripe.send(slow.payLater());
  await page.goto('/dashboard');
  await expect(heading(page)).toHaveText('Your payment is clearing');
  await expect(page.getByRole('dialog')).toBeHidden();
  await site.stripe.send(slow.bounce());
  await page.goto(`/payment-success?session_id=${slow.session.id}`);
  await page.getByRole('link', { name: 'Try Again' }).click();

  await press(page, 'Cancel');
  await expect(page.getByText('Checkout cancelled')).toBeVisible();
  await choose();
  await press(page, 'Pay');
  await expect(heading(page)).toHaveText('Payment confirmed');
  await page.goBack();
  await page.goBack();
  await expect(card(page, 'Monthly')).toBeVisible();
  await expect(page.getByText('Checkout cancelled')).toBeHidden();
});
