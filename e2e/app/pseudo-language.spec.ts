import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Page } from '@playwright/test';
import { startDemo } from '../../apps/api/demo/start-demo.ts';
import { paths } from '../../apps/web/src/paths.ts';
import { adminRouteTable } from '../../apps/web/src/routing/admin-route-table.ts';
import { routeTable, type Access } from '../../apps/web/src/routing/route-table.ts';
import { demoOptions, expect, test as base } from './support/fixtures.ts';
import { textsOnPage, textsWithoutRoom } from './support/read-page.ts';
import { DAY, holdDemoAccount } from './support/site-data.ts';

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
      const demo = await startDemo({ ...demoOptions, webDir });
      await provide(demo);
      await demo.close();
      await rm(webDir, { recursive: true });
    },
    { scope: 'worker', timeout: 180_000 },
  ],
});

// One worker, and so one build.
test.describe.configure({ mode: 'default' });
test.use({ locale: 'en-XA', viewport: { width: 360, height: 740 } });

/** What the demo's people typed: the strings in its source. */
const TYPED = readdirSync('apps/api/demo')
  .filter((file) => /^seed(?!.*\.test).*\.ts$/.test(file))
  .flatMap(
    (file) =>
      readFileSync(join('apps/api/demo', file), 'utf8')
        .replace(/^\s*(\/\/|\/?\*).*/gm, '')
        .match(/'.*?'|".*?"|`[^`]*`/g) ?? [],
  )
  .join('\n');

/** Alike in every language, or written by Intl, which gives the pseudo-language English dates. */
const NEUTRAL = [
  /\S+@\S+|https?:\S+|\b\w*\d\w*\b/g,
  /\b(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec|Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]*\b/g,
  /\b(AM|PM|UTC|GMT|USD|BRL|EUR)\b/g,
];

function englishIn(text: string): string[] {
  const rest = NEUTRAL.reduce((left, pattern) => left.replace(pattern, '|'), text);
  const phrases = rest.match(/[A-Za-z]{2,}( [A-Za-z]+)*/g) ?? [];
  return phrases.filter((phrase) => !TYPED.includes(phrase));
}

async function faultsOn(page: Page): Promise<string[]> {
  await expect(
    page.locator('[data-slot=skeleton]:visible, [data-slot=spinner]:visible'),
  ).toHaveCount(0);
  const texts = await page.evaluate(textsOnPage);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  return [
    ...texts
      .filter((text) => englishIn(text).length > 0)
      .map((text) => `English: ${englishIn(text).join(' | ')} <<${text.slice(0, 90)}`),
    ...(await page.evaluate(textsWithoutRoom)),
    ...(overflow > 0 ? [`scrolls ${overflow} px sideways`] : []),
  ];
}

const VISITORS: Record<'guest' | 'member' | 'admin', Access[]> = {
  guest: ['public', 'plain', 'guest', 'link', 'either'],
  member: ['either', 'user', 'member'],
  admin: ['admin'],
};

/** Routes that show something else by their address. */
const VIEWS: Record<string, string[]> = {
  [paths.tracker]: [
    '',
    'date=2020-01-06',
    `date=${new Date(Date.now() - 7 * DAY).toISOString().slice(0, 10)}`,
  ],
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
    test.slow();
    if (visitor !== 'guest') await holdDemoAccount(page, demo, visitor);
    await page.addInitScript(() => localStorage.setItem('userEmail', 'trader@example.com'));
    const asked = new Set<object>();
    page.on('request', (request) => request.url().endsWith('/stream') || asked.add(request));
    page.on('requestfinished', (request) => asked.delete(request));
    page.on('requestfailed', (request) => asked.delete(request));
    const settle = () =>
      expect(async () => {
        await page.evaluate(
          () => new Promise((done) => requestAnimationFrame(() => requestIdleCallback(done))),
        );
        expect(asked.size).toBe(0);
      }).toPass({ intervals: [50], timeout: 15_000 });

    const faults: string[] = [];
    for (const { path, access } of [...routeTable, ...adminRouteTable]) {
      if (!VISITORS[visitor].includes(access)) continue;
      const address = path === '*' ? '/no-such-page' : path;
      for (const query of VIEWS[path] ?? ['email=member@example.com']) {
        await page.goto(`${address}?${query}`);
        await page.locator('html[lang=en-XA] h1').first().waitFor({ state: 'attached' });
        await settle();
        expect(new URL(page.url()).pathname).toBe(address);
        const found = await faultsOn(page);
        faults.push(...new Set(found.map((fault) => `${path}: ${fault}`)));
      }
    }
    expect(faults).toEqual([]);
  });
}
