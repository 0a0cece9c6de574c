import { expect, test, type Page } from '@playwright/test';
import { preview, type PreviewServer } from 'vite';
import { run, scratch } from './consumer.ts';

/** A token's colour, as the browser reports it on an element. */
const colour = (page: Page, token: string) =>
  page.evaluate((name) => {
    const probe = document.body.appendChild(document.createElement('i'));
    probe.style.color = `var(--so-${name}, red)`;
    return getComputedStyle(probe).color;
  }, token);

for (const app of ['plain', 'tailwind']) {
  test.describe(`a new Vite app, ${app === 'plain' ? 'without' : 'with'} Tailwind`, () => {
    let server: PreviewServer;

    test.beforeAll(async () => {
      run(scratch(app), 'npx', 'vite', 'build');
      server = await preview({
        configFile: false,
        root: scratch(app),
        preview: { host: '127.0.0.1', port: 0 },
      });
    });
    test.afterAll(() => server.close());
    test.beforeEach(({ page }) => page.goto(server.resolvedUrls?.local[0] ?? ''));

    test('type-checks, the declarations of both packages included', () => {
      expect(run(scratch(app), 'npx', 'tsc')).toBe('');
    });

    test('draws both packages styled, in both themes', async ({ page }) => {
      const button = page.getByRole('button', { name: 'Calculate' });
      await expect(button).toHaveCSS('background-color', 'oklch(0.46 0.19 275)');
      await expect(button).toHaveCSS('padding-left', '16px');
      await expect(button).toHaveCSS('height', '40px');
      await expect(page.getByRole('heading')).toHaveCSS('margin-top', '0px');
      await expect(page.getByRole('textbox')).toHaveValue('1,005.60');
      await expect(page.getByRole('textbox')).toHaveCSS('font-size', '14px');

      const slot = page.getByTitle('Session 1: completed');
      await expect(slot).toHaveCSS('width', '32px');
      await expect(slot).toHaveCSS('background-color', await colour(page, 'gain-solid'));

      const loadedFonts = () =>
        page.evaluate(() =>
          [...document.fonts].filter((font) => font.status === 'loaded').map((font) => font.family),
        );
      await expect.poll(loadedFonts).toEqual(['Inter Variable']);

      await page.evaluate(() => document.documentElement.classList.add('dark'));
      await expect(button).toHaveCSS('background-color', 'oklch(0.53 0.19 276)');
    });

    test("lets a caller's classes win, and keeps its own hover beside a class of the same name", async ({
      page,
    }) => {
      const restyled = page.getByRole('button', { name: 'Restyled' });
      await expect(restyled).toHaveCSS('padding-left', '4px');
      await expect(restyled).toHaveCSS('color', await colour(page, 'gain'));
      await expect(restyled).toHaveCSS('background-color', await colour(page, 'raised'));

      const secondary = page.getByRole('button', { name: 'Export' });
      await secondary.hover();
      await expect(secondary).toHaveCSS('background-color', await colour(page, 'subtle'));
    });

    test("leaves the app's own elements as the app styled them", async ({ page }) => {
      await expect(page.locator('#own')).toHaveCSS('margin-top', app === 'plain' ? '16px' : '0px');
    });

    test('fetches the calendar and the toasts only once they are used', async ({ page }) => {
      const scripts = () =>
        page.evaluate(() =>
          performance
            .getEntriesByType('resource')
            .map(({ name }) => name)
            .join(),
        );
      await expect(page.getByRole('button', { name: 'Date' })).toBeVisible();
      expect(await scripts()).not.toMatch(/calendar|toast-region/);
      await page.getByRole('button', { name: 'Date' }).click();
      await page.getByRole('button', { name: /May 25th/ }).click();
      await expect(page.getByRole('listitem')).toHaveText('2026-05-25');
      expect(await scripts()).toMatch(/calendar/);
      expect(await scripts()).toMatch(/toast-region/);
    });
  });
}
