import { expect, type Page } from '@playwright/test';
import type { VIEWPORTS } from '../../.storybook/modes.ts';

export interface ListedStory {
  id: string;
  /** The one width that the story is pinned to, if any. */
  viewport?: keyof typeof VIEWPORTS;
  hasPictures: boolean;
}

export interface PreviewStory {
  id: string;
  tags: string[];
  initialArgs: Record<string, unknown>;
  argTypes: Record<
    string,
    { control?: { type?: string; disable?: boolean; idle?: boolean }; options?: unknown[] }
  >;
  parameters: { chromatic?: { disableSnapshot?: boolean }; a11y: { config: object } };
  storyGlobals?: { viewport?: { value: ListedStory['viewport'] } };
}

declare global {
  interface Window {
    __STORYBOOK_PREVIEW__: {
      ready(): Promise<void>;
      extract(): Promise<Record<string, PreviewStory>>;
      loadStory(which: { storyId: string }): Promise<PreviewStory>;
      channel: {
        last(event: string): unknown;
        once<Detail>(event: string, listener: (detail: Detail) => void): void;
        emit(event: string, ...details: unknown[]): void;
      };
    };
  }
}

/** Every story of the built Storybook, as `serve-storybook.ts` found them. */
export const listedStories = (): ListedStory[] => JSON.parse(process.env.STORYBOOK_STORIES ?? '[]');

/** Ids by their section of the sidebar, such as `forms`: a test for each would cost more than it does. */
export function bySection<Entry extends { id: string }>(entries: Entry[]): Map<string, Entry[]> {
  const sections = new Map<string, Entry[]>();
  for (const entry of entries) {
    const [name = ''] = entry.id.split('-');
    sections.set(name, [...(sections.get(name) ?? []), entry]);
  }
  return sections;
}

/** Loads the preview with no story in it. With `play` off, stories are left as first drawn. */
export async function openPreview(
  page: Page,
  { play = true, theme = 'light' } = {},
): Promise<void> {
  // `embed` is how Storybook is told not to autoplay.
  await page.goto(`${process.env.STORYBOOK_URL}iframe.html${play ? '' : '?embed=true'}`);
  await page.waitForFunction(() => Boolean(window.__STORYBOOK_PREVIEW__));
  // An address's globals count only beside a story's id. axe runs only when `plays.visual.ts` asks.
  await page.evaluate(
    async (globals) => {
      const preview = window.__STORYBOOK_PREVIEW__;
      await preview.ready();
      await new Promise((resolve) => {
        preview.channel.once('globalsUpdated', resolve);
        preview.channel.emit('updateGlobals', { globals });
      });
    },
    { theme, a11y: { manual: true } },
  );
}

/** Moves an open preview to a story, as Storybook's sidebar does, and waits for its play function. */
export async function showStory(page: Page, id: string): Promise<void> {
  const failure = await page.evaluate(async (storyId) => {
    const { channel } = window.__STORYBOOK_PREVIEW__;
    const outcome = await new Promise<string | undefined>((resolve) => {
      channel.once('storyFinished', () => resolve(undefined));
      channel.once('storyMissing', () => resolve('There is no such story.'));
      for (const event of ['playFunctionThrewException', 'storyThrewException']) {
        channel.once<Error>(event, (error) => resolve(error.message));
      }
      channel.once<Error[]>('unhandledErrorsWhilePlaying', ([error]) => resolve(error?.message));
      channel.emit('setCurrentStory', { storyId, viewMode: 'story' });
    });
    await document.fonts.ready;
    // Behind whatever React has put off, which may still change the story's size.
    await scheduler.postTask(() => undefined, { priority: 'background' });
    return outcome;
  }, id);
  expect(failure, `${id} renders and plays`).toBeUndefined();
}

export async function openStory(
  page: Page,
  id: string,
  options?: { play: boolean },
): Promise<void> {
  await openPreview(page, options);
  await showStory(page, id);
}

/** The part of the page that has anything drawn on it, which keeps the baselines small. */
export function drawnArea(
  page: Page,
): Promise<{ x: number; y: number; width: number; height: number }> {
  return page.evaluate(() => {
    const MARGIN = 8;
    const { scrollWidth, scrollHeight } = document.documentElement;
    const boxes = [...document.body.querySelectorAll('*')]
      .filter((element) => element.checkVisibility())
      .flatMap((element) => {
        const { backgroundColor, borderTopWidth } = getComputedStyle(element);
        if (
          element.matches('svg, img, input') ||
          backgroundColor !== 'rgba(0, 0, 0, 0)' ||
          borderTopWidth !== '0px'
        ) {
          return element.getBoundingClientRect();
        }
        return [...element.childNodes]
          .filter((node) => node instanceof Text)
          .map((text) => {
            const range = new Range();
            range.selectNode(text);
            return range.getBoundingClientRect();
          });
      })
      .filter((box) => box.width > 1 && box.height > 1 && box.bottom + scrollY > 0);
    const x = Math.max(0, Math.floor(Math.min(...boxes.map((box) => box.left)) - MARGIN));
    const y = Math.max(0, Math.floor(Math.min(...boxes.map((box) => box.top)) + scrollY - MARGIN));
    const right = Math.min(scrollWidth, Math.max(...boxes.map((box) => box.right)) + MARGIN);
    const bottom = Math.min(
      scrollHeight,
      Math.max(...boxes.map((box) => box.bottom)) + scrollY + MARGIN,
    );
    return { x, y, width: Math.ceil(right - x), height: Math.ceil(bottom - y) };
  });
}
