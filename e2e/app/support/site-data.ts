import type { Page } from '@playwright/test';
import { DEMO_ACCOUNTS, DEMO_PASSWORD } from '../../../apps/api/demo/start-demo.ts';
import { holdToken, signInByApi, type Site } from './accounts.ts';

export const DAY = 86_400_000;

/** Text that breaks a page, a query or a mail if it is ever taken for anything but text. */
export const AWKWARD = `<img src=x onerror=alert(1)> 100%_ "O'Neil" &amp;`;

export const longDate = (instant: string | number) =>
  new Date(instant).toLocaleDateString('en-GB', { day: 'numeric', month: 'long', year: 'numeric' });

export async function holdDemoAccount(page: Page, site: Site, who: keyof typeof DEMO_ACCOUNTS) {
  await holdToken(page, await signInByApi(site, DEMO_ACCOUNTS[who].email, DEMO_PASSWORD));
}

/** Answers calls to `url` as a proxy does when the server is down, until the result is called. */
export async function failRequests(page: Page, url: string) {
  await page.route(url, (route) => route.fulfill({ status: 502, body: 'Bad Gateway' }));
  return () => page.unroute(url);
}
