import { expect, FAILED_REQUEST, holdRequests, test } from './support/fixtures.ts';
import { failRequests } from './support/site-data.ts';

test('the hero warns of the risk and leads to sign-in', async ({ page }) => {
  await page.goto('/');
  const main = page.getByRole('main');
  await expect(main.getByText('Profits Through Trading')).toBeVisible();
  await expect(main.getByText(/can lose all the money.*no result is guaranteed/)).toBeInViewport();
  await expect(page.locator('#features').getByRole('heading')).toHaveText([
    'Our Features',
    'Automated Trading Tools',
    'Smart Signal Insights',
    'Discipline-Driven Trading System',
  ]);
  await main.getByRole('link', { name: 'Get started' }).first().click();
  await expect(page).toHaveURL('/signin');
});

test('the example is labelled as one, and books a loss like the real tracker', async ({ page }) => {
  await page.goto('/');
  const example = page.getByRole('region', { name: 'Example of the tracker' });
  await expect(example).toContainText('Made-up figures, not a record of results.');
  await expect(example).toContainText('2,003.60');
  await example.getByRole('button', { name: 'Lost Trade' }).click();
  await expect(example).toContainText('1,996.85');
  await expect(example.getByRole('status')).toContainText('stake 3 of 8, 15.19');
  await example.getByRole('button', { name: 'Restart the example' }).click();
  await expect(example).toContainText('2,003.60');
});

test('the FAQ keeps one answer open, and a second click closes it', async ({ page }) => {
  await page.goto('/');
  const brokers = page.getByRole('button', { name: 'Which brokers are supported?' });
  const signals = page.getByRole('button', { name: /How do signals reach me/ });
  await brokers.click();
  await expect(page.getByText(/Broker D and Broker E.*for Broker A only/)).toBeVisible();
  await signals.click();
  await expect(brokers).toHaveAttribute('aria-expanded', 'false');
  await expect(page.getByRole('region', { name: /How do signals/ })).toContainText(
    'almost every minute',
  );
  await signals.click();
  await expect(signals).toHaveAttribute('aria-expanded', 'false');
});

test('the welcome video shows its thumbnail until it has loaded', async ({ page }) => {
  const release = await holdRequests(page, '**/sample.webm');
  await page.goto('/', { waitUntil: 'domcontentloaded' });
  const cover = page.locator('[data-slot=video-cover]');
  await expect(cover.locator('img')).toHaveAttribute('src', '/demo/sample.jpg');
  await expect(cover).toHaveCSS('opacity', '1');
  release();
  await expect(cover).toHaveCSS('opacity', '0');
});

test('with the server down the page still stands, without a video or an error', async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(FAILED_REQUEST);
  await failRequests(page, '**/api/**');
  await page.goto('/');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Trade to a plan');
  await expect(page.getByText('Frequently asked questions')).toBeVisible();
  await expect(page.locator('video, [role=alert]')).toHaveCount(0);
});

test('Home is drawn without the code of the tracker, the dialogs or the forms', async ({
  page,
}) => {
  await page.route(/assets\/(form|frame|day|tracker-page)-/, () => {});
  await page.goto('/', { waitUntil: 'commit' });
  await expect(page.locator('[data-slot=session-strip]')).toBeVisible();
});

test('Home stands when its lower sections cannot be fetched', async ({ page, expectedErrors }) => {
  expectedErrors.push(FAILED_REQUEST, /dynamically imported module/);
  await page.route(/lower-sections/, (route) => route.abort());
  await page.goto('/', { waitUntil: 'networkidle' });
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Turn Every Trade Into a Win');
});
