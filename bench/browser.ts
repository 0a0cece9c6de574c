import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium, type BrowserContext, type Page } from '@playwright/test';
import lighthouse from 'lighthouse';
import { findChromium } from '../scripts/chromium.mjs';
import { median, type Figure } from './figures.ts';
import { dateOf, seed, tokenOf } from './seed.ts';
import { startProduct } from './start-process.ts';

const TRACKER = `/dashboard?date=${dateOf(0)}`;
const STRIP = '[data-slot=session-strip]';
const LIGHTHOUSE_RUNS = 3;

/** Opens `url`, and returns when the element that `selector` names was first drawn. */
async function timeToShow(page: Page, url: string, selector: string): Promise<number> {
  await page.addInitScript(`new MutationObserver((_, observer) => {
    if (!document.querySelector(${JSON.stringify(selector)})) return;
    observer.disconnect();
    window.shownAt = performance.now();
  }).observe(document, { childList: true, subtree: true })`);
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.locator(selector).waitFor({ state: 'attached' });
  return page.evaluate<number>('window.shownAt');
}

async function scriptSize(
  context: BrowserContext,
  name: string,
  url: string,
  limit: number,
): Promise<Figure> {
  const page = await context.newPage();
  const shownAt = await timeToShow(page, url, STRIP);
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

async function audit(port: number, name: string, url: string): Promise<Figure> {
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
    target: '95 / 100 / 100',
    holds: speed >= 95 && others.every((score) => score === 100),
  };
}

/** From a click's own time stamp to the end of the frame that follows it. */
async function clickToPaint(context: BrowserContext, url: string): Promise<Figure> {
  const page = await context.newPage();
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.evaluate(`addEventListener('click', ({ timeStamp }) => {
    window.painted = new Promise((resolve) => requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now() - timeStamp);
      port2.postMessage(null);
    }));
  }, true)`);
  const devtools = await context.newCDPSession(page);
  await devtools.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 300,
    downloadThroughput: -1,
    uploadThroughput: -1,
  });

  const sample = async (rate: number): Promise<number> => {
    await devtools.send('Emulation.setCPUThrottlingRate', { rate });
    const times: number[] = [];
    for (let turn = 0; turn < 14; turn++) {
      const name = turn % 2 ? 'Undo' : ['Lost Trade', 'Mark Complete'][(turn / 2) % 2];
      const button = page.getByRole('button', { name });
      // As a hand does it. Sent in one burst, the hover and the press would be timed too.
      await button.hover();
      await page.waitForTimeout(200);
      await button.click({ delay: 100 });
      times.push(await page.evaluate<number>('window.painted'));
      await page.waitForTimeout(500);
    }
    return median(times.filter((_, turn) => turn % 2 === 0));
  };
  const [slowed, plain] = [await sample(4), await sample(1)];
  await page.close();
  return {
    name: 'Click to paint for a mark, CPU ÷ 4',
    measured: `${slowed.toFixed(0)} ms`,
    baseline: `${plain.toFixed(0)} ms, at full speed`,
    target: 'under 50 ms',
    holds: slowed < 50,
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
      await scriptSize(context, 'Home', url, 120),
      await audit(port, 'Home', url),
      await audit(port, 'Sign in', `${url}/signin`),
    ];
    const page = await context.newPage();
    await page.goto(`${url}/robots.txt`);
    await page.evaluate(`localStorage.setItem('token', '${tokenOf(0)}')`);
    return [
      ...asGuest,
      await scriptSize(context, 'the tracker', url + TRACKER, 190),
      await audit(port, 'the tracker', url + TRACKER),
      await clickToPaint(context, url + TRACKER),
      await historyTime(context, url),
    ];
  } finally {
    await context.close();
    await server.stop();
  }
}
