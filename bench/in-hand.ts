// What a trader feels: a press, a keystroke and a launch, on a slow phone.
import type { BrowserContext, CDPSession, Page } from '@playwright/test';
import { median, percentile, type Figure } from './figures.ts';

export const STAKE = '[data-slot=next-stake]';

/** Lighthouse's slow phone, as DevTools applies it. */
const SLOW_NETWORK = { latency: 562.5, downloadThroughput: 188_743, uploadThroughput: 86_400 };
const SLOWDOWN = 4;
/** For what follows the first paint. The network never falls idle, since the signals' stream stays open. */
const SETTLING_MS = 2500;

/** Opens `url`, and returns when the element that `selector` names was first drawn. */
export async function timeToShow(page: Page, url: string, selector: string): Promise<number> {
  await page.addInitScript(`new MutationObserver((_, observer) => {
    if (!document.querySelector(${JSON.stringify(selector)})) return;
    observer.disconnect();
    window.shownAt = performance.now();
  }).observe(document, { childList: true, subtree: true })`);
  await page.goto(url, { waitUntil: 'load' });
  await page.locator(selector).waitFor({ state: 'attached' });
  await page.waitForTimeout(SETTLING_MS);
  return page.evaluate<number>('window.shownAt');
}

async function slowPhone(page: Page, offline = false): Promise<CDPSession> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', { offline, ...SLOW_NETWORK });
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  return devtools;
}

/**
 * Makes `window.painted` the time from an event's own stamp to the end of the first frame in which
 * `reading` has changed. A mark is drawn only once it is on the device's disk, which is counted.
 * The clock is read in an urgent task, or work that waits behind that frame would be counted too.
 */
async function timePaints(page: Page, event: string, reading: string): Promise<void> {
  await page.evaluate(`addEventListener('${event}', ({ timeStamp }) => {
    const before = ${reading};
    window.painted = new Promise((resolve) => requestAnimationFrame(function frame() {
      if (${reading} === before) return requestAnimationFrame(frame);
      scheduler.postTask(() => resolve(performance.now() - timeStamp), { priority: 'user-blocking' });
    }));
  }, true)`);
}

export async function clickToPaint(
  context: BrowserContext,
  url: string,
  what: string,
): Promise<Figure> {
  const page = await context.newPage();
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(url);
  await page.waitForTimeout(SETTLING_MS);
  await timePaints(page, 'click', `document.querySelector('${STAKE}').textContent`);
  const devtools = await slowPhone(page);

  const sample = async (rate: number): Promise<number> => {
    await devtools.send('Emulation.setCPUThrottlingRate', { rate });
    const times: number[] = [];
    for (let turn = 0; turn < 18; turn++) {
      const button = page.getByRole('button', { name: turn % 2 ? 'Mark Complete' : 'Lost Trade' });
      // As a hand does it. Sent in one burst, the hover and the press would be timed too.
      await button.hover();
      await page.waitForTimeout(200);
      await button.click({ delay: 100 });
      times.push(await page.evaluate<number>('window.painted'));
      await page.waitForTimeout(1000);
    }
    return median(times);
  };
  const [slowed, plain] = [await sample(SLOWDOWN), await sample(1)];
  await page.close();
  return {
    name: `Click to paint for ${what}, CPU ÷ 4`,
    measured: `${slowed.toFixed(0)} ms`,
    baseline: `${plain.toFixed(0)} ms, at full speed`,
    target: 'under 50 ms',
    holds: slowed < 50,
  };
}

/** Types into a whole plan, so that every key changes its outputs and its odds. */
export async function keyToPaint(context: BrowserContext, url: string): Promise<Figure> {
  const page = await context.newPage();
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(url);
  await page.waitForTimeout(SETTLING_MS);
  await page.getByRole('combobox', { name: 'Mode', exact: true }).press('m');
  const plan = { 'Init. Balance': '1000', 'Broker %': '80', 'M: Multiplier': '2.25', Target: '5' };
  for (const [name, value] of Object.entries(plan)) {
    await page.getByRole('textbox', { name, exact: true }).fill(value);
  }
  await page.waitForTimeout(1000);
  await timePaints(page, 'keydown', 'document.activeElement.value');
  await slowPhone(page);
  const times: number[] = [];
  for (let turn = 0; turn < 30; turn++) {
    await page.keyboard.press(turn % 2 ? 'Backspace' : String(turn % 9));
    times.push(await page.evaluate<number>('window.painted'));
    await page.waitForTimeout(200);
  }
  await page.close();
  const slowest = percentile(times, 1);
  return {
    name: 'Slowest of 30 keys in the plan, to paint, CPU ÷ 4',
    measured: `${slowest.toFixed(0)} ms`,
    baseline: `${median(times).toFixed(0)} ms, the median`,
    target: 'under 50 ms',
    holds: slowest < 50,
  };
}

/** From navigation in a new tab to the next stake, once the app has been opened before. */
export async function repeatLaunch(
  context: BrowserContext,
  url: string,
  network: 'slow network' | 'no network',
): Promise<Figure> {
  const first = await context.newPage();
  await first.goto(url);
  await first.waitForTimeout(SETTLING_MS);
  await first.evaluate('navigator.serviceWorker.ready');
  await first.close();

  await context.setOffline(network === 'no network');
  const times: number[] = [];
  while (times.length < 5) {
    const page = await context.newPage();
    await slowPhone(page, network === 'no network');
    times.push(await timeToShow(page, url, STAKE));
    await page.close();
  }
  await context.setOffline(false);
  return {
    name: `Repeat launch to the next stake, CPU ÷ 4, ${network}`,
    measured: `${median(times).toFixed(0)} ms`,
    baseline: `${percentile(times, 1).toFixed(0)} ms, the slowest of five`,
    target: 'under 1,000 ms',
    holds: median(times) < 1000,
  };
}
