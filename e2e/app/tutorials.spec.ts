import type { Page } from '@playwright/test';
import { createAccount, holdToken } from './support/accounts.ts';
import { expect, FAILED_REQUEST, test, toastWith } from './support/fixtures.ts';
import { failRequests } from './support/site-data.ts';

const TUTORIALS = '**/videos/tutorials';

async function keepSections(page: Page, count: number) {
  await page.route(TUTORIALS, async (route) => {
    const reply = await (await route.fetch()).json();
    await route.fulfill({ json: { ...reply, data: reply.data.slice(0, count) } });
  });
}

test('a lecture loads only when it is opened, and goes on Escape', async ({ page, demo }) => {
  await holdToken(page, await createAccount(demo));
  await page.goto('/tutorials');
  const section = page.getByRole('button', { name: 'Getting started 3 lectures · 1 min' });
  await expect(section).toHaveAttribute('aria-expanded', 'false');
  await section.click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Broker setup' })).toContainText(
    '0:04',
  );
  await expect(page.locator('video')).toHaveCount(0);

  const watch = page.getByRole('button', { name: 'Watch Broker setup' });
  await watch.click();
  const video = page.getByRole('dialog', { name: 'Broker setup' }).locator('video');
  await expect
    .poll(() => video.evaluate((node: HTMLVideoElement) => node.duration))
    .toBeGreaterThan(0);
  await page.keyboard.press('Escape');
  await expect(page.locator('video')).toHaveCount(0);
  await expect(watch).toBeFocused();
});

test('the only section starts open', async ({ page, demo }) => {
  await holdToken(page, await createAccount(demo));
  await keepSections(page, 1);
  await page.goto('/tutorials');
  await expect(page.getByRole('button', { name: /^Watch/ })).toHaveCount(3);
});

test('with no section the page says so', async ({ page, demo }) => {
  await holdToken(page, await createAccount(demo));
  await keepSections(page, 0);
  await page.goto('/tutorials');
  await expect(page.getByText('No tutorials found')).toBeVisible();
});

test('a failure shows at the bottom, with Retry', async ({ page, demo, expectedErrors }) => {
  await holdToken(page, await createAccount(demo));
  expectedErrors.push(FAILED_REQUEST);
  const mend = await failRequests(page, TUTORIALS);
  await page.goto('/tutorials');
  await expect(toastWith(page, 'An unexpected error occurred.')).toHaveAttribute(
    'data-y-position',
    'bottom',
  );
  await mend();
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect(page.getByText('Managing risk')).toBeVisible();
});
