import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Page, Request } from '@playwright/test';
import { startDemo, type Demo } from '../../apps/api/demo/start-demo.ts';
import { paths } from '../../apps/web/src/paths.ts';
import { adminRouteTable } from '../../apps/web/src/routing/admin-route-table.ts';
import { routeTable, type Access } from '../../apps/web/src/routing/route-table.ts';
import { englishFinder } from './support/find-english.ts';
import { demoOptions, expect, test as base } from './support/fixtures.ts';
import { textsOnPage, textsWithoutRoom } from './support/read-page.ts';
import { holdDemoAccount } from './support/site-data.ts';

/** The demo's data follows the clock, so it stands still: on a day whose short name is among the widest. */
const NOW = Date.parse('2026-05-20T12:00:00Z');

const test = base.extend({
  demo: [
    async ({ browserName: _browserName }, provide) => {
      const webDir = await mkdtemp(join(tmpdir(), 'so-tracker-pseudo-'));
      const build = [
        'vite',
        'build',
        '--mode',
        'pseudo',
        '--outDir',
        webDir,
        '--logLevel',
        'error',
      ];
      await promisify(execFile)('npx', build, { cwd: 'apps/web' });
      // Only here, where a worker is this file's alone: it teaches every server in the process.
      await import('../../apps/api/test/pseudo-language.ts');
      const demo = await startDemo({ ...demoOptions, webDir, now: () => NOW });
      await provide(demo);
      await demo.close();
      await rm(webDir, { recursive: true });
    },
    { scope: 'worker', timeout: 300_000 },
  ],
});

// One worker, and so one build.
test.describe.configure({ mode: 'default', timeout: 300_000 });
test.use({ locale: 'en-XA', timezoneId: 'UTC', viewport: { width: 360, height: 740 } });
test.beforeEach(({ page }) => page.clock.setFixedTime(NOW));

/** Makes a function that opens an address, and waits until its page has all come and is at rest. */
function opener(page: Page): (address: string) => Promise<void> {
  const asked = new Set<Request>();
  page.on('request', (request) => {
    const isEndless = request.resourceType() === 'media' || request.url().endsWith('/stream');
    if (!isEndless) asked.add(request);
  });
  page.on('requestfinished', (request) => asked.delete(request));
  page.on('requestfailed', (request) => asked.delete(request));
  // A request of the page that was left may never be reported as ended.
  page.on('response', (response) => response.request().isNavigationRequest() && asked.clear());
  const waiting = page.locator('[data-slot=skeleton]:visible, [data-slot=spinner]:visible');

  return async (address) => {
    await page.goto(address);
    await page.locator('html[lang=en-XA] h1').first().waitFor({ state: 'attached' });
    await expect(async () => {
      const before = await page.evaluate(textsOnPage);
      await page.evaluate(async () => {
        await document.fonts.ready;
        await new Promise((done) => requestAnimationFrame(() => requestIdleCallback(done)));
      });
      expect([...asked].map((request) => request.url())).toEqual([]);
      expect(await waiting.count()).toBe(0);
      expect(await page.evaluate(textsOnPage)).toEqual(before);
    }).toPass({ intervals: [50], timeout: 60_000 });
  };
}

async function faultsOn(page: Page, demo: Demo): Promise<string[]> {
  const isEnglish = await englishFinder(demo, new URL(page.url()).pathname);
  const texts = await page.evaluate(textsOnPage);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  return [
    ...texts.filter(isEnglish).map((text) => `English: ${text}`),
    ...(await page.evaluate(textsWithoutRoom)),
    ...(overflow > 0 ? ['scrolls sideways'] : []),
  ];
}

const VISITORS: Record<'guest' | 'member' | 'admin', Access[]> = {
  guest: ['public', 'plain', 'guest', 'link', 'either'],
  member: ['either', 'user', 'member'],
  admin: ['admin'],
};

/** Routes that show something else by their address. */
const VIEWS: Record<string, string[]> = {
  [paths.tracker]: ['', 'date=2020-01-06', 'date=2026-05-13'],
  [paths.history]: [
    'period=Month',
    'period=Year',
    'period=Year&view=trades',
    'period=Year&view=notes',
  ],
  [paths.signals]: ['view=live', 'view=results', 'view=replay'],
};

for (const visitor of ['guest', 'member', 'admin'] as const) {
  test(`every route of the ${visitor} is in the reader's language, and fits a phone`, async ({
    page,
    demo,
  }) => {
    if (visitor !== 'guest') await holdDemoAccount(page, demo, visitor);
    await page.addInitScript(() => localStorage.setItem('userEmail', 'trader@example.com'));
    const open = opener(page);

    const faults: string[] = [];
    for (const { path, access } of [...routeTable, ...adminRouteTable]) {
      if (!VISITORS[visitor].includes(access)) continue;
      const address = path === '*' ? '/no-such-page' : path;
      for (const query of VIEWS[path] ?? ['email=member@example.com']) {
        await open(`${address}?${query}`);
        expect(new URL(page.url()).pathname).toBe(address);
        const found = await faultsOn(page, demo);
        faults.push(...found.map((fault) => `${address}?${query}: ${fault}`));
      }
    }
    expect(faults).toEqual([]);
  });
}

test('planted English, clipped text and a sideways scroll are each found', async ({
  page,
  demo,
}) => {
  await opener(page)(paths.pricing);
  await page.locator('main').evaluate((main) => {
    const plant = (text: string, style = ''): HTMLElement => {
      const element = main.appendChild(document.createElement('p'));
      element.textContent = text;
      element.style.cssText = style;
      element.dataset.slot = 'planted';
      return element;
    };
    // A word out of a typed text, one that begins as a month does, and a plan's base name.
    for (const text of ['Evening', 'Market', 'Free Trial']) plant(text);
    plant('Ask Sample Admin').translate = false;
    plant('').ariaLabel = 'Close';
    plant('Ţöö ŵîðéé', 'width: 30px; overflow: hidden; white-space: nowrap');
    plant('Ţöö ţàłłł', 'width: 40px; height: 20px; overflow: hidden');
    plant('', 'width: 400px; height: 2px');
  });
  expect(await faultsOn(page, demo)).toEqual([
    'English: Evening',
    'English: Market',
    'English: Free Trial',
    'English: Ask Sample Admin',
    'English: Close',
    'wider than its p in planted: Ţöö ŵîðéé',
    'taller than its p in planted: Ţöö ţàłłł',
    'scrolls sideways',
  ]);
});
