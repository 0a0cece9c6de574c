// Plays the build that is published as a visitor gets it: with motion, and with the real clock.
import { expect, test, type Page } from '@playwright/test';
import type { AxeBuilder } from '@axe-core/playwright';
import { VIEWPORTS } from '../../.storybook/modes.ts';
import { listedStories, openPreview, showStory } from './storybook-page.ts';

const STORIES = listedStories();

type AxeResults = Awaited<ReturnType<AxeBuilder['analyze']>>;

declare const axe: {
  reset(): void;
  configure(config: object): void;
  run(context: object, options: object): Promise<AxeResults>;
};

declare global {
  interface Window {
    /** How many of React's tasks `slowReactDown` is holding. */
    heldBack: number;
  }
}

test.use({ contextOptions: { reducedMotion: 'no-preference' } });

/**
 * Makes every drawing that is not urgent late, as a busy phone does. A play or a component that
 * counts on its being prompt then fails here each time, instead of now and then. React's scheduler
 * takes `setImmediate` where there is one.
 */
async function slowReactDown(page: Page): Promise<void> {
  await page.addInitScript(() => {
    window.heldBack = 0;
    function setImmediate(work: () => void): void {
      window.heldBack += 1;
      setTimeout(() => {
        window.heldBack -= 1;
        work();
      }, 40);
    }
    Object.assign(window, { setImmediate });
  });
}

/** Has the Accessibility panel run once, which leaves its axe in the page. */
async function loadAxe(page: Page): Promise<void> {
  await page.evaluate(() => window.__STORYBOOK_PREVIEW__.channel.emit('storybook/a11y/manual', ''));
  await page.waitForFunction(() =>
    window.__STORYBOOK_PREVIEW__.channel.last('storybook/a11y/result'),
  );
}

/** What that panel would find in each theme, without its waits and its report of what passed. */
const violationsOf = (page: Page, id: string): Promise<string[]> =>
  page.evaluate(async (storyId) => {
    const { parameters } = await window.__STORYBOOK_PREVIEW__.loadStory({ storyId });
    axe.reset();
    axe.configure(parameters.a11y.config);
    const found: string[] = [];
    for (const theme of ['light', 'dark']) {
      document.documentElement.classList.toggle('dark', theme === 'dark');
      // A colour that is inherited starts its own transition when its parent's ends.
      const fading = () => document.getAnimations().filter((each) => each instanceof CSSTransition);
      while (fading().length > 0) for (const transition of fading()) transition.finish();
      const { violations } = await axe.run(
        {
          include: 'body',
          exclude: ['.sb-wrapper', '#storybook-docs', '#storybook-highlights-root'],
        },
        { resultTypes: ['violations'] },
      );
      for (const { id: rule, nodes } of violations) {
        found.push(
          ...nodes.map((node) => `${theme}, ${rule}: ${node.html} ${node.failureSummary}`),
        );
      }
    }
    document.documentElement.classList.remove('dark');
    return found;
  }, id);

test.describe('on one page', () => {
  let page: Page;
  const errors: string[] = [];

  test.beforeAll(async ({ browser }) => {
    page = await browser.newPage({ locale: 'en-US', reducedMotion: 'no-preference' });
    page.on('pageerror', (error) => errors.push(error.message));
    await slowReactDown(page);
    await openPreview(page);
    await loadAxe(page);
  });
  test.afterAll(() => page.close());

  for (const { id, viewport = 'desktop' } of STORIES) {
    test(`${id} plays, and passes axe in both themes`, async () => {
      await page.setViewportSize(VIEWPORTS[viewport]);
      await showStory(page, id);
      await page.waitForFunction(() => window.heldBack === 0);
      expect(await violationsOf(page, id)).toEqual([]);
      expect(errors.splice(0)).toEqual([]);
    });
  }
});

test('the stories that measure the tokens play in the dark theme too', async ({ page }) => {
  const ids = STORIES.map(({ id }) => id).filter((id) => id.startsWith('tokens-'));
  expect(ids).toContain('tokens-colour--contrast');
  await openPreview(page, { theme: 'dark' });
  for (const id of ids) await showStory(page, id);
  await expect(page.locator('html')).toHaveClass(/dark/);
});

for (const id of [
  'set-up-play--starts-after-the-effects',
  'screens-tracker--running',
  'tracker-stakepanel--by-keyboard',
  'tracker-stakepanel--asks-before-a-breach',
]) {
  test(`${id} passes when a link opens it in Storybook`, async ({ page }) => {
    await page.goto(
      `${process.env.STORYBOOK_URL}?path=/story/${id}&addonPanel=storybook/interactions/panel`,
    );
    await expect(page.getByRole('tabpanel').getByText(/^(pass|fail)$/i)).toHaveText(/pass/i);
  });
}
