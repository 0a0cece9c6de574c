import { fileURLToPath } from 'node:url';
import { chromium, type FullConfig } from '@playwright/test';
import { preview } from 'vite';
import { shrinkBaselines } from './shrink-baselines.ts';
import { openPreview, type ListedStory } from './storybook-page.ts';

/** Serves the built Storybook, and hands its address and its lists of stories and docs pages to the tests. */
export default async function serveStorybook(config: FullConfig): Promise<() => Promise<void>> {
  const server = await preview({
    configFile: false,
    root: fileURLToPath(new URL('../..', import.meta.url)),
    build: { outDir: 'storybook-static' },
    preview: { host: '127.0.0.1', port: 0 },
  });
  process.env.STORYBOOK_URL = server.resolvedUrls?.local[0];

  // The index names the stories, but only the preview knows their parameters and pinned widths.
  const browser = await chromium.launch(config.projects[0]?.use.launchOptions);
  const page = await browser.newPage();
  await openPreview(page);
  const stories = await page.evaluate(async (): Promise<ListedStory[]> => {
    return Object.values(await window.__STORYBOOK_PREVIEW__.extract())
      .filter((story) => story.tags.includes('test'))
      .map((story) => ({
        id: story.id,
        viewport: story.storyGlobals?.viewport?.value,
        hasPictures: !story.parameters.chromatic?.disableSnapshot,
      }));
  });
  const { entries }: { entries: Record<string, { id: string; type: string }> } = await (
    await page.request.get(`${process.env.STORYBOOK_URL}index.json`)
  ).json();
  await browser.close();

  process.env.STORYBOOK_STORIES = JSON.stringify(stories);
  process.env.STORYBOOK_DOCS = JSON.stringify(
    Object.values(entries).flatMap(({ id, type }) => (type === 'docs' ? { id } : [])),
  );
  const started = Date.now();
  return async () => {
    await server.close();
    await shrinkBaselines(started);
  };
}
