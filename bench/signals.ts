import { join } from 'node:path';
import {
  checkChain,
  type Attempt,
  type ChainLink,
  type SignalEvent,
  type SignalRecord,
} from '@app/tracker-kit/signals';
import { chromium, type Browser } from '@playwright/test';
import { appendEvents } from '../apps/api/src/capabilities/signals/chain.ts';
import { setRecordPage } from '../apps/api/src/capabilities/signals/settings.ts';
import { readConfig } from '../apps/api/src/platform/config/config.ts';
import { openDatabase } from '../apps/api/src/platform/database/open-database.ts';
import { DAY, isoTime, MINUTE } from '../apps/api/src/platform/runtime/time.ts';
import { findChromium } from '../scripts/chromium.mjs';
import { median, time, type Figure } from './figures.ts';
import { measureStreams } from './signal-streams.ts';
import { startProduct, type Running } from './start-process.ts';

const RESULTS: Attempt[][] = [['win'], ['loss', 'win'], ['win'], ['loss', 'loss'], ['tie']];
const AT_ONCE = 2000;

/** A signal every quarter of an hour up to yesterday, on forty assets: three years for 100,000. */
async function siteWith(folder: string, count: number): Promise<Running> {
  const dataDir = join(folder, `record-${count}`);
  const db = await openDatabase(readConfig({ DATA_DIR: dataDir }), console.error);
  const end = Date.now() - DAY;
  const eventsOf = (number: number): SignalEvent[] => {
    const [id, entry] = [crypto.randomUUID(), end - (count - number) * 15 * MINUTE];
    const at = isoTime(entry);
    const terms = { asset: `Asset ${number % 40}`, otc: true, expiry_seconds: 60, gales: 1 };
    const attempts = RESULTS[number % 7] ?? ['win'];
    return [
      {
        type: 'published',
        id,
        at,
        number,
        direction: 'up',
        entry_at: at,
        payout: '85.00',
        ...terms,
      },
      { type: 'result', id, at: isoTime(entry + 2 * MINUTE), attempts, reason: null },
    ];
  };
  await db.transaction().execute(async (trx) => {
    for (let done = 0; done < count; done += AT_ONCE) {
      await appendEvents(
        trx,
        Array.from({ length: AT_ONCE }, (_, n) => eventsOf(done + n + 1)).flat(),
      );
    }
    await setRecordPage(trx, true);
  });
  await db.destroy();
  return startProduct(dataDir);
}

const read = async <Data>({ url }: Running, path: string): Promise<Data> =>
  (await (await fetch(`${url}/api/signals/${path}`)).json()).data;

async function timed(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** The two sites in turn, after one round to warm up, so that drift hits both alike. */
async function againstTenth(
  name: string,
  sites: Running[],
  rounds: number,
  measure: (site: Running) => Promise<number>,
): Promise<Figure> {
  const times = sites.map((): number[] => []);
  for (let round = 0; round <= rounds; round += 1) {
    for (const [index, site] of sites.entries()) times[index]?.push(await measure(site));
  }
  const [tenth = 0, full = 0] = times.map((each) => median(each.slice(1)));
  return {
    name,
    measured: `${time(full)} (×${(full / tenth).toFixed(2)})`,
    baseline: `${time(tenth)}, 10,000 signals`,
    target: 'at most ×2',
    holds: full <= 2 * tenth,
  };
}

/** For a first visit: from the navigation to the first figure. The chain's check is still running. */
async function timeToFigures(browser: Browser, { url }: Running): Promise<number> {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.addInitScript(`new MutationObserver((_, observer) => {
    if (!document.querySelector('main')?.textContent.includes('First-entry win rate')) return;
    observer.disconnect();
    window.shownAt = performance.now();
  }).observe(document, { childList: true, subtree: true })`);
  await page.goto(`${url}/record`);
  await page.locator('main').getByText('First-entry win rate').first().waitFor();
  return page.evaluate<number>('window.shownAt').finally(() => page.close());
}

async function verifyTime(site: Running): Promise<number> {
  return timed(async () => {
    const record = await read<SignalRecord>(site, 'record');
    const readLinks = (after: number): Promise<ChainLink[]> => read(site, `chain?after=${after}`);
    const { fault } = await checkChain({ record, readLinks });
    if (fault) throw new Error(`The chain failed its check: ${fault.code}.`);
  });
}

async function measureRecord(folder: string): Promise<Figure[]> {
  const [tenth, full] = [await siteWith(folder, 10_000), await siteWith(folder, 100_000)];
  const sites = [tenth, full];
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    return [
      await againstTenth('The record page shows its figures, 100,000 signals', sites, 5, (site) =>
        timeToFigures(browser, site),
      ),
      await againstTenth("The record's call, 100,000 signals", sites, 50, (site) =>
        timed(() => read(site, 'record')),
      ),
      {
        name: 'Check of the whole chain, 100,000 signals',
        measured: time(await verifyTime(full)),
        baseline: `${time(await verifyTime(tenth))}, 10,000 signals`,
      },
    ];
  } finally {
    await browser.close();
    await Promise.all(sites.map((site) => site.stop()));
  }
}

export async function measureSignals(folder: string): Promise<Figure[]> {
  return [...(await measureStreams(folder)), ...(await measureRecord(folder))];
}
