import { readdirSync, rmSync } from 'node:fs';
import { expect, test, type Page } from '@playwright/test';
import { MODES, VIEWPORTS } from '../../.storybook/modes.ts';
import { indigosIn, PLUM } from '../../.storybook/rebranding.ts';
import { BASELINES } from './shrink-baselines.ts';
import {
  drawnArea,
  openPreview,
  showStory,
  listedStories,
  type ListedStory,
} from './storybook-page.ts';

const NOW = new Date('2026-05-18T09:00:00Z');
/** Chromium draws a text area's grip itself, and moves it between releases. */
const NO_GRIP = 'textarea { resize: none !important }';

const stories = listedStories().filter(({ hasPictures }) => hasPictures);

/** A story pinned to one width is taken there, in both themes. */
const picturesOf = ({ id, viewport }: ListedStory) =>
  Object.entries(MODES)
    .filter(([name]) => !viewport || name !== 'phone')
    .map(([name, mode]) => ({
      file: `${id}.${name}.webp`,
      theme: mode.theme,
      viewport: viewport ?? mode.viewport,
    }));

// One page serves every story: loading the preview costs several times what a picture does.
let page: Page;

test.beforeAll(async ({ browser }) => {
  page = await browser.newPage({ locale: 'en-US', timezoneId: 'UTC', reducedMotion: 'reduce' });
  await page.clock.setFixedTime(NOW);
  await openPreview(page);
  await page.addStyleTag({ content: PLUM });
  await page.addStyleTag({ content: NO_GRIP });
});
test.afterAll(() => page.close());

for (const [viewport, size] of Object.entries(VIEWPORTS)) {
  for (const story of stories) {
    const pictures = picturesOf(story).filter((picture) => picture.viewport === viewport);
    if (pictures.length === 0) continue;

    test(`${story.id} looks as it did on a ${viewport}`, async () => {
      await page.setViewportSize(size);
      await showStory(page, story.id);
      const pageWidth = await page.evaluate(() => document.documentElement.scrollWidth);
      expect.soft(pageWidth, 'the page does not scroll sideways').toBe(size.width);
      const clip = await drawnArea(page);
      for (const { file, theme } of pictures) {
        await page.evaluate(
          (dark) => document.documentElement.classList.toggle('dark', dark),
          theme === 'dark',
        );
        await expect
          .soft(page)
          .toHaveScreenshot([file], { clip, fullPage: clip.y + clip.height > size.height });
      }

      // The token pages show the default accent on purpose.
      if (story.id.startsWith('tokens-')) return;
      const body = page.locator('body');
      await body.evaluate((element) => element.classList.add('plum'));
      expect.soft(await body.evaluate(indigosIn), 'four variables rebrand all of it').toEqual([]);
      await body.evaluate((element) => element.classList.remove('plum'));
    });
  }
}

test('every baseline belongs to a story', () => {
  const wanted = new Set(stories.flatMap(picturesOf).map(({ file }) => file));
  const orphans = () => readdirSync(BASELINES).filter((file) => !wanted.has(file));
  expect(wanted.size).toBeGreaterThan(0);
  if (test.info().config.updateSnapshots !== 'none') {
    for (const file of orphans()) rmSync(new URL(file, BASELINES));
  }
  expect(orphans()).toEqual([]);
});
