import { AxeBuilder } from '@axe-core/playwright';
import {
  test as base,
  expect,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
} from '@playwright/test';
import { startDemo, type Demo } from '../../../apps/api/demo/start-demo.ts';
import { createAccount, holdToken, type Account } from './accounts.ts';

export { expect };

interface TestFixtures {
  /** A new account on the trial, already signed in on `page`. */
  member: Account;
  /** Opens a page that shares no storage with `page`. It is closed with the test. */
  otherDevice: (options?: BrowserContextOptions) => Promise<Page>;
  /** The server's clock. It goes back to the real time after each test. */
  serverClock: { advance(milliseconds: number): void };
  /** A test fails if the page logs an error, unless it matches a pattern pushed here. */
  expectedErrors: RegExp[];
}

/** What Chromium logs for each refused or dropped request. */
export const FAILED_REQUEST = /^Failed to load resource/;

/** A page asks for signals until it learns that the plan has ended, and may be refused meanwhile. */
export const PLAN_ENDED = /^Failed to load resource: .* 402 /;

export const demoOptions = {
  port: 0,
  env: { IP_RATE_LIMIT: 'off' },
  print: () => undefined,
  ...(process.env.E2E_WEB_DIR && { webDir: process.env.E2E_WEB_DIR }),
};

let clockOffset = 0;

export const test = base.extend<TestFixtures, { demo: Demo }>({
  // One real server for each worker, with the demo's example data and its stand-in for Stripe.
  demo: [
    async ({ browserName: _browserName }, provide) => {
      const demo = await startDemo({ ...demoOptions, now: () => Date.now() + clockOffset });
      await provide(demo);
      await demo.close();
    },
    { scope: 'worker' },
  ],

  // `page.route` does not see what a worker answers. The tests of the installed app allow it.
  serviceWorkers: 'block',

  baseURL: ({ demo }, provide) => provide(demo.url),

  member: async ({ demo, page }, provide) => {
    const account = await createAccount(demo);
    await holdToken(page, account);
    await provide(account);
  },

  otherDevice: async ({ browser }, provide) => {
    const contexts: BrowserContext[] = [];
    await provide(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
  },

  serverClock: async ({ demo: _demo }, provide) => {
    await provide({ advance: (milliseconds) => void (clockOffset += milliseconds) });
    clockOffset = 0;
  },

  expectedErrors: [
    async ({ context }, provide) => {
      const expected: RegExp[] = [];
      const logged: string[] = [];
      context.on('weberror', (failure) => logged.push(failure.error().message));
      context.on('console', (message) => {
        const isIcon = message.location().url.endsWith('/favicon.ico');
        if (message.type() === 'error' && !isIcon) logged.push(message.text());
      });
      await provide(expected);
      expect(logged.filter((text) => !expected.some((pattern) => pattern.test(text)))).toEqual([]);
    },
    { auto: true },
  ],
});

export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(' ')}`),
  ).toEqual([]);
}

export async function expectNoSidewaysScroll(page: Page) {
  const overflow = () =>
    document.documentElement.scrollWidth - document.documentElement.clientWidth;
  expect(await page.evaluate(overflow)).toBe(0);
}

/** Holds back the requests to `url` until the returned function is called. */
export async function holdRequests(page: Page, url: string | RegExp) {
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(url, async (route) => {
    await released;
    await route.fallback();
  });
  return release;
}

export const toastWith = (page: Page, text: string | RegExp) =>
  page.locator('[data-sonner-toast]').filter({ hasText: text });
