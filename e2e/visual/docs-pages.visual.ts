import { expect, test, type Page } from '@playwright/test';
import { openPreview } from './storybook-page.ts';

const PAGES: { id: string }[] = JSON.parse(process.env.STORYBOOK_DOCS ?? '[]');

/** Moves an open preview to a docs page, and waits until each story on it is drawn. */
async function showDocs(page: Page, id: string): Promise<void> {
  await page.evaluate(
    (storyId) =>
      new Promise((resolve) => {
        const { channel } = window.__STORYBOOK_PREVIEW__;
        channel.once('docsRendered', resolve);
        channel.emit('setCurrentStory', { storyId, viewMode: 'docs' });
      }),
    id,
  );
  await page.waitForFunction(
    () =>
      document.querySelector('#storybook-docs h1') &&
      !document.querySelector(
        '#storybook-docs :is([aria-label^="Content is loading"], .sb-story > :empty)',
      ),
  );
}

const faultsOf = (page: Page): Promise<string[]> =>
  page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    const { body } = document;
    return Object.entries({
      'is locked': body.style.pointerEvents === 'none' || body.hasAttribute('data-scroll-locked'),
      'shows an error':
        body.classList.contains('sb-show-errordisplay') ||
        document.querySelector('.sb-story > pre, [data-refused-control]') !== null,
    }).flatMap(([fault, isFound]) => (isFound ? fault : []));
  });

test('no docs page is locked or shows an error', async ({ page }) => {
  test.setTimeout(PAGES.length * 10_000);
  const faults: string[] = [];
  let current = '';
  page.on('pageerror', (error) => faults.push(`${current}: ${error.message}`));
  await openPreview(page);
  // Each frame would load Storybook again, for a story that `plays.visual.ts` has drawn.
  await page.route(/iframe\.html/, (route) => route.fulfill({ body: '' }));
  expect(PAGES).toContainEqual({ id: 'overlays-confirmdialog--docs' });
  for ({ id: current } of PAGES) {
    await showDocs(page, current);
    faults.push(...(await faultsOf(page)).map((fault) => `${current} ${fault}`));
  }
  expect(faults).toEqual([]);
});

test('a dialog that cannot be closed stays in its frame, in the theme of the page', async ({
  page,
}) => {
  await openPreview(page, { theme: 'dark' });
  await showDocs(page, 'overlays-confirmdialog--docs');
  const frame = page.locator('#iframe--overlays-confirmdialog--busy');
  await frame.scrollIntoViewIfNeeded();
  await expect(frame.contentFrame().getByRole('alertdialog')).toBeVisible();
  await expect(frame.contentFrame().locator('html')).toHaveClass(/dark/);
  expect(await faultsOf(page)).toEqual([]);
  expect(await page.evaluate(() => document.activeElement?.tagName)).toBe('BODY');
});
