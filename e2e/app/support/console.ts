import type { Page } from '@playwright/test';
import { DEMO_ACCOUNTS, DEMO_PASSWORD, type Demo } from '../../../apps/api/demo/start-demo.ts';
import { renameUser } from '../../../apps/api/src/accounts/users.ts';
import { createAccount, signInByApi, type Account, type Site } from './accounts.ts';
import { expect } from './fixtures.ts';

export const adminOf = (site: Site): Promise<Account> =>
  signInByApi(site, DEMO_ACCOUNTS.admin.email, DEMO_PASSWORD);

/** An account whose last name was stored when any text was taken for one. */
export async function createOldAccount(demo: Demo, last_name: string): Promise<Account> {
  const account = await createAccount(demo);
  const { data: user } = await account.call('GET /auth/me');
  await renameUser(demo.server.services.db, user, { first_name: 'Sample', last_name });
  return account;
}

/** Fills the open dialog's fields, by label, and presses one of its buttons. */
export async function submitDialog(page: Page, action: string, fields: Record<string, string>) {
  const dialog = page.getByRole('dialog');
  for (const [label, text] of Object.entries(fields))
    await dialog.getByLabel(label, { exact: true }).fill(text);
  await dialog.getByRole('button', { name: action, exact: true }).click();
}

/** Presses a button, fills in the dialog that it opens, and waits for that to be saved. */
export async function saveInDialog(
  page: Page,
  opener: string,
  action: string,
  fields: Record<string, string>,
) {
  await page.getByRole('button', { name: opener }).first().click();
  await submitDialog(page, action, fields);
  await expect(page.getByRole('dialog')).toBeHidden();
}

/** Goes from the Join button on `page` through Telegram, as `person`, and into the channel. */
export async function joinChannel(page: Page, demo: Demo, person = demo.telegram.person()) {
  await page.getByRole('button', { name: 'Join the signal channel' }).click();
  const link = await page.getByRole('link', { name: 'Open Telegram' }).getAttribute('href');
  await person.start(link!);
  await demo.server.jobs.channel.run();
  await person.askToJoin(person.invite());
  await expect(page.getByRole('dialog')).toContainText('You are in.');
  await page.getByRole('button', { name: 'Done' }).click();
  expect(person.isInChannel()).toBe(true);
  return person;
}
