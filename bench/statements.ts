import { mkdtemp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { chromium, type Browser } from '@playwright/test';
import { csvOf, longStatement, workbookOf } from '../packages/tracker-kit/test/statement-files.ts';
import { findChromium } from '../scripts/chromium.mjs';
import type { Figure } from './figures.ts';
import { seed, tokenOf } from './seed.ts';
import { startProduct } from './start-process.ts';

const [SHORT, LONG] = [5000, 50_000];
const LIMIT_MS = 20_000;
const MOST_TIMES = 12;
/** The slowest answer to a press that Core Web Vitals still calls good. */
const RESPONSIVE_MS = 200;
/** The members before this one have days that other parts need. */
const FIRST_USER = 4;

const FILES = [
  { kind: 'CSV', extension: 'csv', perDay: 140 },
  { kind: '.xlsx', extension: 'xlsx', perDay: 140 },
  { kind: 'CSV of full days', extension: 'csv', perDay: 8000 },
];

interface Run {
  /** From choosing the file until the preview is whole, and from pressing Import until it is done. */
  reading: number;
  storing: number;
  longestTask: number;
}

const WATCH_TASKS = `
  window.longestTask = 0;
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) longestTask = Math.max(longestTask, duration);
  }).observe({ type: 'longtask' });`;

/** Imports a file on the real page, into an account that has none of its trades. */
async function importOnPage(
  browser: Browser,
  site: string,
  user: number,
  file: string,
  rows: number,
): Promise<Run> {
  const context = await browser.newContext({
    serviceWorkers: 'block',
    timezoneId: 'America/Sao_Paulo',
  });
  await context.addInitScript((token) => localStorage.setItem('token', token), tokenOf(user));
  const page = await context.newPage();
  page.setDefaultTimeout(5 * LIMIT_MS);
  await page.goto(`${site}/import`);
  await page.getByRole('button', { name: 'Choose a file' }).waitFor();
  await page.evaluate(WATCH_TASKS);

  const chosenAt = performance.now();
  await page.locator('input[type=file]').setInputFiles(file);
  await page.getByLabel('Balance before the first trade').fill('100000');
  const pressedAt = performance.now();
  const count = rows.toLocaleString('en');
  await page.getByRole('button', { name: `Import ${count} trades` }).click();
  await page.getByText(`${count} trades were added.`).waitFor();
  const run = { reading: pressedAt - chosenAt, storing: performance.now() - pressedAt };
  const longestTask = await page.evaluate<number>('longestTask');
  await context.close();
  return { ...run, longestTask };
}

const total = (run: Run): number => run.reading + run.storing;
const seconds = (milliseconds: number): string => `${(milliseconds / 1000).toFixed(1)} s`;
const task = ({ longestTask }: Run): string =>
  longestTask ? `${longestTask.toFixed(0)} ms` : 'under 50 ms';

function figuresOf(kind: string, short: Run, long: Run): Figure[] {
  const times = total(long) / total(short);
  return [
    {
      name: `Reading and storing 50,000 rows, ${kind}`,
      measured: `${seconds(total(long))} (${seconds(long.reading)} to the preview)`,
      baseline: `${seconds(total(short))} for 5,000: ${times.toFixed(1)} times`,
      target: `under ${LIMIT_MS / 1000} s, and at most ${MOST_TIMES} times`,
      holds: total(long) < LIMIT_MS && times <= MOST_TIMES,
    },
    {
      name: `The page's longest task meanwhile, ${kind}`,
      measured: task(long),
      baseline: `${task(short)} for 5,000`,
      target: `under ${RESPONSIVE_MS} ms`,
      holds: long.longestTask < RESPONSIVE_MS,
    },
  ];
}

/** A broker's history from the file chooser to the database, in Chromium and the built server. */
export async function measureStatements(folder: string): Promise<Figure[]> {
  const dataDir = await mkdtemp(join(folder, 'statements-'));
  await seed(dataDir, FIRST_USER + 2 * FILES.length);
  const product = await startProduct(dataDir);
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const figures: Figure[] = [];
    let user = FIRST_USER;
    for (const { kind, extension, perDay } of FILES) {
      const run = async (count: number): Promise<Run> => {
        const rows = longStatement(count, perDay);
        const file = join(dataDir, `history.${extension}`);
        await writeFile(file, extension === 'csv' ? csvOf(rows) : workbookOf({ Trades: rows }));
        return importOnPage(browser, product.url, user++, file, count);
      };
      figures.push(...figuresOf(kind, await run(SHORT), await run(LONG)));
    }
    return figures;
  } finally {
    await browser.close();
    await product.stop();
  }
}
