import { readFileSync } from 'node:fs';
import { expect, test, type Page } from '@playwright/test';

const openDocs = (page: Page, id: string, globals = '') =>
  page.goto(
    `${process.env.STORYBOOK_URL}iframe.html?id=${id}--docs&viewMode=docs&globals=${globals}`,
  );

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test("a docs page runs its example, and offers that file's text and no other code", async ({
  page,
}) => {
  await openDocs(page, 'forms-otpinput');
  const example = page.locator('[data-example]');
  await example.getByLabel('Code').fill('123456');
  await expect(example.getByRole('status')).toHaveText('You entered 123456.');

  await page.getByRole('button', { name: 'Copy', exact: true }).click();
  const file = new URL('../../packages/ui/src/forms/otp-input.example.tsx', import.meta.url);
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied.trim()).toBe(readFileSync(file, 'utf8').trim());
  await expect(page.getByText('Show code')).toHaveCount(0);
});

test('an example follows the language in the toolbar', async ({ page }) => {
  await openDocs(page, 'display-datatable', 'locale:es');
  await expect(page.locator('[data-example]').getByRole('searchbox')).toHaveAccessibleName(
    'Buscar',
  );
});

test('a whole-page example keeps to its frame, at either width', async ({ page }) => {
  await openDocs(page, 'layout-appshell', 'theme:dark');
  const frame = page.frameLocator('iframe[title=Example]');
  await frame.getByRole('link', { name: 'History' }).click();
  await expect(frame.getByRole('heading', { level: 1 })).toHaveText('History');
  await expect(frame.locator('html')).toHaveClass(/dark/);

  await page.getByRole('radio', { name: 'Phone' }).check();
  await expect(frame.getByRole('button', { name: 'More' })).toBeVisible();
  expect(page.url()).toContain('layout-appshell--docs');
});
