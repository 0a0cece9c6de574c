import { randomUUID } from 'node:crypto';
import type { Page } from '@playwright/test';
import { codeFor } from './mailbox.ts';

export const PASSWORD = 'sample-password';

export interface Site {
  url: string;
  dataDir: string;
}

export const newEmail = () => `trader-${randomUUID().slice(0, 8)}@example.com`;

/** Calls the API as a client would, and throws unless it answers 200. */
export async function callApi(site: Site, route: string, body?: object, token?: string) {
  const [method, path] = route.split(' ');
  const response = await fetch(`${site.url}/api${path}`, {
    method,
    headers: {
      ...(body && { 'content-type': 'application/json' }),
      ...(token && { authorization: `Bearer ${token}` }),
    },
    body: body && JSON.stringify(body),
  });
  const reply = await response.json();
  if (!response.ok) throw new Error(`${route}: ${response.status} ${reply.message}`);
  return reply;
}

export async function signInByApi(site: Site, email: string, password = PASSWORD) {
  const { data } = await callApi(site, 'POST /auth/login', { email, password });
  const token: string = data.access_token;
  return {
    email,
    token,
    call: (route: string, body?: object) => callApi(site, route, body, token),
  };
}

export type Account = Awaited<ReturnType<typeof signInByApi>>;

/** A new confirmed account, on the trial unless `trial` is false. */
export async function createAccount(
  site: Site,
  { trial = true, first_name = 'Sample', last_name = 'Trader' } = {},
) {
  const email = newEmail();
  await callApi(site, 'POST /auth/register/request-otp', {
    email,
    password: PASSWORD,
    first_name,
    last_name,
  });
  await callApi(site, 'POST /auth/register', { email, otp: await codeFor(site.dataDir, email) });
  const account = await signInByApi(site, email);
  if (trial) await account.call('POST /payment/create-checkout-session', { plan_id: 'trial' });
  return account;
}

/** Leaves the browser holding this account's token, as after signing in. */
export async function holdToken(page: Page, { token }: Pick<Account, 'token'>) {
  await page.goto('/robots.txt');
  await page.evaluate((value) => localStorage.setItem('token', value), token);
}

export async function signInOnPage(page: Page, email: string, password = PASSWORD) {
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await page.getByRole('button', { name: 'Sign In' }).click();
}
