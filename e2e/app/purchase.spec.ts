import type { Page } from '@playwright/test';
import type { Demo } from '../../apps/api/demo/start-demo.ts';
import { createAccount, holdToken, type Account } from './support/accounts.ts';
import { expect, FAILED_REQUEST, holdRequests, test, toastWith } from './support/fixtures.ts';
import { failRequests, longDate } from './support/site-data.ts';

const card = (page: Page, name: string) => page.getByRole('article', { name });
const heading = (page: Page) => page.getByRole('heading', { level: 1 });
const me = async (account: Account) => (await account.call('GET /auth/me')).data;

async function choose(page: Page, plan: string) {
  await page.goto('/pricing');
  await card(page, plan).getByRole('button', { name: 'Choose' }).click();
}

/** An open checkout for the Monthly plan, and the address that Stripe would send its buyer back to. */
async function openCheckout(demo: Demo, buyer: Account) {
  const { data } = await buyer.call('POST /payment/create-checkout-session', {
    plan_id: 'monthly',
  });
  const checkout = demo.stripe.checkoutAt(data.checkout_url);
  return { ...checkout, returnPath: `/payment-success?session_id=${checkout.session.id}` };
}

test.afterEach(({ demo }) => {
  demo.stripe.state.isDown = false;
});

test('a guest sees the four plans, and choosing one leads to sign-up', async ({ page }) => {
  const release = await holdRequests(page, '**/stripe/products');
  await page.goto('/pricing');
  await expect(page.locator('[data-slot=plan-card-skeleton]')).toHaveCount(4);
  release();
  await expect(page.getByRole('article')).toHaveText([
    /Free Trial.*FREE 7 Days Trial.*\$0\.00/,
    /Monthly.*\$49\.00/,
    /2 Months.*HOT SALE.*\$89\.00/,
    /3 Months.*\$129\.00/,
  ]);
  await expect(card(page, 'Monthly').getByRole('listitem')).toHaveCount(6);
  await expect(page.getByRole('main')).toContainText(/messaging app and send a screenshot/);
  await expect(page.getByRole('main')).toContainText('no result is guaranteed');
  await card(page, 'Monthly').getByRole('button').click();
  await expect(page).toHaveURL('/signup');
});

test('plans that fail to load can be asked for again', async ({ page, expectedErrors }) => {
  expectedErrors.push(FAILED_REQUEST);
  const mend = await failRequests(page, '**/stripe/products');
  await page.goto('/pricing');
  await expect(page.getByRole('alert')).toContainText('The plans could not be loaded');
  await mend();
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect(page.getByRole('article')).toHaveCount(4);
});

test('the return page claims no plan until the trial is really taken', async ({ page, demo }) => {
  const buyer = await createAccount(demo, { trial: false });
  await holdToken(page, buyer);
  await page.goto('/payment-success');
  await expect(heading(page)).toHaveText('Your plan is not active');
  await page.getByRole('link', { name: 'Choose a plan' }).click();
  await card(page, 'Free Trial').getByRole('button').click();
  await expect(heading(page)).toHaveText('Your plan is active');
  await expect(page.getByRole('main')).toContainText(longDate((await me(buyer)).expires_at));

  await page.getByRole('link', { name: 'Back to Dashboard' }).click();
  await expect(heading(page)).toHaveText('S.O Tracker');
  await page.getByRole('link', { name: 'Pricing' }).click();
  await expect(page.getByRole('button', { name: 'Trial already used' })).toBeDisabled();
});

test('a card payment adds its days to those left, and shows the end date', async ({
  page,
  demo,
  member,
}) => {
  const before = demo.stripe.checkouts.size;
  const release = await holdRequests(page, '**/create-checkout-session');
  await choose(page, 'Monthly');
  await page.getByRole('button', { name: 'Processing...' }).click({ force: true });
  release();
  await page.getByRole('button', { name: 'Pay', exact: true }).click();
  await expect(heading(page)).toHaveText('Payment confirmed');
  const { validity, expires_at } = await me(member);
  expect([validity, demo.stripe.checkouts.size - before]).toEqual([37, 1]);
  await expect(page.getByRole('main')).toContainText(`runs until ${longDate(expires_at)}`);
});

test('a failed payment says so, and adds nothing', async ({ page, member }) => {
  await choose(page, 'Monthly');
  await page.getByRole('button', { name: 'Fail payment' }).click();
  await expect(page).toHaveURL('/payment-error');
  await expect(heading(page)).toHaveText('Payment Failed');
  await page.getByRole('link', { name: 'Try Again' }).click();
  await expect(heading(page)).toHaveText('Test checkout');
  expect((await me(member)).validity).toBe(7);
});

test('a cancelled checkout returns to the plans', async ({ page, member }) => {
  await choose(page, 'Monthly');
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByText('Checkout cancelled')).toBeVisible();
  await expect(card(page, '2 Months').getByRole('button', { name: 'Choose' })).toBeEnabled();
  expect((await me(member)).validity).toBe(7);
});

test('a slow payment is "confirming" until it clears, even if its webhook is lost', async ({
  page,
  demo,
  member,
}) => {
  const { payLater, clear, returnPath } = await openCheckout(demo, member);
  payLater();
  await page.clock.install();
  const answered = page.waitForResponse('**/payment/confirm');
  await page.goto(returnPath);
  await answered;
  await expect(heading(page)).toHaveText('Confirming your payment');
  await page.clock.fastForward(20_000);
  await expect(page.getByText(/no need to pay again/)).toBeVisible();
  expect((await me(member)).validity).toBe(7);
  clear();
  await expect(heading(page)).toHaveText('Payment confirmed');
  expect((await me(member)).validity).toBe(37);
});

test('with Stripe down, choosing says so and can be tried again', async ({
  page,
  demo,
  expectedErrors,
}) => {
  await holdToken(page, await createAccount(demo));
  expectedErrors.push(FAILED_REQUEST);
  demo.stripe.state.isDown = true;
  await choose(page, 'Monthly');
  await expect(toastWith(page, 'The card payment service is not answering.')).toBeVisible();
  demo.stripe.state.isDown = false;
  await card(page, 'Monthly').getByRole('button', { name: 'Choose' }).click();
  await expect(heading(page)).toHaveText('Test checkout');
});

test('with Stripe down on return, the page claims nothing and keeps asking', async ({
  page,
  demo,
  member,
  expectedErrors,
}) => {
  expectedErrors.push(FAILED_REQUEST);
  const { pay, returnPath } = await openCheckout(demo, member);
  pay();
  demo.stripe.state.isDown = true;
  await page.clock.install();
  await page.goto(returnPath);
  await expect(heading(page)).toHaveText('We cannot confirm your payment yet');
  await expect(page.getByText(/do not pay again/)).toBeVisible();
  demo.stripe.state.isDown = false;
  await page.clock.fastForward(60_000);
  await expect(heading(page)).toHaveText('Payment confirmed');
});

test('a refunded or expired checkout is never shown as paid', async ({ page, demo, member }) => {
  const refunded = await openCheckout(demo, member);
  await demo.stripe.send(refunded.pay());
  await demo.stripe.send(refunded.refund());
  await page.goto(refunded.returnPath);
  await expect(heading(page)).toHaveText('This payment was reversed');

  const expired = await openCheckout(demo, member);
  expired.expire();
  await page.goto(expired.returnPath);
  await expect(heading(page)).toHaveText('This checkout expired');
  expect((await me(member)).validity).toBe(7);
});

test("another account's payment, or none's, confirms nothing", async ({
  page,
  demo,
  expectedErrors,
}) => {
  expectedErrors.push(FAILED_REQUEST);
  const { pay, returnPath } = await openCheckout(demo, await createAccount(demo));
  await demo.stripe.send(pay());
  await page.goto(returnPath);
  await expect(heading(page)).toHaveText('Sign in to see your plan');
  await holdToken(page, await createAccount(demo));
  await page.goto(returnPath);
  await expect(heading(page)).toHaveText('We could not find this payment');
});
