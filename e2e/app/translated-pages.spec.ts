import type { Page } from '@playwright/test';
import { translatePage } from '../../.storybook/reader-settings.ts';
import { joinChannel, submitDialog } from './support/console.ts';
import { expect, holdRequests, test, toastWith } from './support/fixtures.ts';

/** Translates the page now, and again after every change, as Chrome does. */
async function keepTranslating(page: Page) {
  await page.evaluate(`{
    const translate = ${translatePage.toString()};
    new MutationObserver(() => translate()).observe(document.body, { childList: true, subtree: true });
    translate();
  }`);
  await expect(page.locator('h1 font')).toBeVisible();
}

const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

test('a translated Profile shows a new name and each state of the channel', async ({
  page,
  demo,
  member: _member,
}) => {
  await page.goto('/profile');
  await keepTranslating(page);
  await page.getByRole('button', { name: 'Edit' }).click();
  await submitDialog(page, 'Save Changes', { 'First Name': 'José' });
  await expect(region(page, 'Identity')).toContainText('José Trader');
  await expect(region(page, 'Personal Information')).toContainText('José');

  await joinChannel(page, demo);
  await expect(region(page, 'Signal Channel')).toContainText('You are in the channel');
  await page.getByRole('button', { name: 'Unlink Telegram' }).click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Unlink' }).click();
  await expect(region(page, 'Signal Channel')).toContainText(/Not linked.*Our bot lets you in/);
});

test('translated Tutorials load, open and play', async ({ page, member: _member }) => {
  const release = await holdRequests(page, '**/videos/tutorials');
  await page.goto('/tutorials');
  await keepTranslating(page);
  release();
  await page.getByRole('button', { name: /Getting started/ }).click();
  await page.getByRole('button', { name: 'Watch Broker setup' }).click();
  await expect(page.getByRole('dialog', { name: 'Broker setup' }).locator('video')).toBeVisible();
});

test('translated Pricing gains its link when the site arrives, and starts a checkout', async ({
  page,
  member: _member,
}) => {
  const release = await holdRequests(page, '**/api/site');
  await page.goto('/pricing');
  await keepTranslating(page);
  release();
  const crypto = region(page, 'Paying with a coin that is not listed?');
  await expect(crypto.getByRole('link')).toHaveText('Contact support on the messaging app');
  await expect(crypto).toContainText(/listed\?Contact support on the messaging app and send a/);

  await holdRequests(page, '**/create-checkout-session');
  await page.getByRole('button', { name: 'Choose' }).first().click();
  await expect(page.getByRole('button', { name: 'Processing...' })).toBeVisible();
});

test('translated Contact shows the details when they arrive, and sends a message', async ({
  page,
}) => {
  const release = await holdRequests(page, '**/api/site');
  await page.goto('/contact');
  await keepTranslating(page);
  release();
  await expect(region(page, 'Other ways to reach us')).toContainText('support@example.com');
  await page.getByLabel('Your Name').fill('Sample');
  await page.getByLabel('Email Address').fill('translated@example.com');
  await page.getByLabel('Your Message').fill('Olá');
  await page.getByRole('button', { name: 'Send Message' }).click();
  await expect(toastWith(page, /sent/)).toBeVisible();
  await expect(page.getByLabel('Your Message')).toHaveValue('');
});
