import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium, type BrowserContext } from '@playwright/test';
import lighthouse from 'lighthouse';
import { findChromium } from '../scripts/chromium.mjs';
import { median, type Figure } from './figures.ts';
import { clickToPaint, keyToPaint, repeatLaunch, STAKE, timeToShow } from './in-hand.ts';
import { BUSY_DATE, dateOf, FIRST_DATE, seed, tokenOf } from './seed.ts';
import { startProduct } from './start-process.ts';

const TRACKER = `/dashboard?date=${FIRST_DATE}`;
const LIGHTHOUSE_RUNS = 5;

async function scriptSize(
  context: BrowserContext,
  name: string,
  url: string,
  limit: number,
): Promise<Figure> {
  const page = await context.newPage();
  const shownAt = await timeToShow(page, url, STAKE);
  const scripts = await page.evaluate<{ name: string; startTime: number }[]>(
    `performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('.js')).map((entry) => entry.toJSON())`,
  );
  await page.close();
  let [needed, all] = [0, 0];
  for (const script of scripts) {
    const size =
      gzipSync(await (await fetch(script.name)).arrayBuffer(), { level: 9 }).length / 1000;
    all += size;
    if (script.startTime < shownAt) needed += size;
  }
  return {
    name: `JS to show ${name}, gzip`,
    measured: `${needed.toFixed(1)} kB`,
    baseline: `${all.toFixed(1)} kB, with what follows`,
    target: `at most ${limit} kB`,
    holds: needed <= limit,
  };
}

async function audit(port: number, name: string, url: string, least: number): Promise<Figure> {
  const onlyCategories = ['performance', 'accessibility', 'best-practices'];
  const runs: number[][] = [];
  let machineSpeed = 0;
  while (runs.length < LIGHTHOUSE_RUNS) {
    const report = (await lighthouse(url, { port, onlyCategories, logLevel: 'error' }))?.lhr;
    runs.push(
      onlyCategories.map((category) =>
        Math.round((report?.categories[category]?.score ?? 0) * 100),
      ),
    );
    machineSpeed = report?.environment.benchmarkIndex ?? 0;
  }
  const [speed = 0, ...others] = onlyCategories.map((_, index) =>
    median(runs.map((run) => run[index] ?? 0)),
  );
  return {
    name: `Lighthouse, mobile, ${name}`,
    measured: [speed, ...others].join(' / '),
    baseline: `CPU index ${Math.round(machineSpeed)}`,
    target: `${least} / 100 / 100`,
    holds: speed >= least && others.every((score) => score === 100),
  };
}

async function historyTime(context: BrowserContext, site: string): Promise<Figure> {
  const open = async (period: string): Promise<number> => {
    const page = await context.newPage();
    const time = await timeToShow(
      page,
      `${site}/history?period=${period}&date=${dateOf(0)}`,
      'polyline',
    );
    await page.close();
    return time;
  };
  const [month, year] = [await open('Month'), await open('Year')];
  return {
    name: 'History of 365 days, from navigation',
    measured: `${year.toFixed(0)} ms`,
    baseline: `${month.toFixed(0)} ms, a month`,
    target: 'under 1,000 ms',
    holds: year < 1000,
  };
}

/** The built app in Chromium, against the built server. */
export async function measureBrowser(folder: string): Promise<Figure[]> {
  const [dataDir, profile] = [join(folder, 'site'), join(folder, 'profile')];
  await seed(dataDir, 10);
  const server = await startProduct(dataDir);
  const { url } = server;
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: findChromium(),
    args: ['--remote-debugging-port=0', '--disable-quic'],
    viewport: { width: 1440, height: 900 },
  });
  try {
    const port = Number.parseInt(await readFile(join(profile, 'DevToolsActivePort'), 'utf8'));
    const asGuest = [
      await scriptSize(context, 'Home', url, 125),
      await audit(port, 'Home', url, 95),
      await audit(port, 'Sign in', `${url}/signin`, 95),
    ];
    const page = await context.newPage();
    await page.goto(`${url}/robots.txt`);
    await page.evaluate(`localStorage.setItem('token', '${tokenOf(0)}')`);
    return [
      ...asGuest,
      await scriptSize(context, 'the tracker', url + TRACKER, 210),
      await audit(port, 'the tracker', url + TRACKER, 93),
      await clickToPaint(context, url + TRACKER, 'a mark'),
      await clickToPaint(context, `${url}/dashboard?date=${BUSY_DATE}`, 'a mark after 500 others'),
      await keyToPaint(context, `${url}/dashboard?date=2025-06-02`),
      await repeatLaunch(context, url + TRACKER, 'slow network'),
      await repeatLaunch(context, url + TRACKER, 'no network'),
      await historyTime(context, url),
    ];
  } finally {
    await context.close();
    await server.stop();
  }
}
