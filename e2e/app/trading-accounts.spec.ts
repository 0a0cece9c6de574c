import type { Page } from '@playwright/test';
import { expect, expectAccessible, FAILED_REQUEST, test } from './support/fixtures.ts';
import { MONDAY, recordDay, storedMarks, trackerOn } from './support/tracker.ts';

const switcher = (page: Page) => page.getByRole('button', { name: /^Trading account:/ });

async function fromMenu(page: Page, item: string) {
  await switcher(page).click();
  await page.getByRole('menu').getByText(item).click();
}

test.beforeEach(({ expectedErrors }) => void expectedErrors.push(FAILED_REQUEST));

test('a second account has its own days and currency, and stays chosen', async ({
  page,
  member,
}) => {
  const tracker = trackerOn(page);
  const balance = tracker.figure('Balance and progress', 'Balance');
  await recordDay(member, MONDAY, 'w');
  await tracker.open();
  await fromMenu(page, 'Add an account');
  await tracker.field('Name').fill('Practice');
  await page.getByRole('radio', { name: 'Demo' }).check();
  await tracker.press('BRL');
  await expectAccessible(page);
  await tracker.press('Add account');
  await expect(switcher(page)).toHaveAccessibleName('Trading account: Practice (R$), Demo');

  await tracker.typeExamplePlan();
  await tracker.press('Calculate');
  await tracker.press('Lost Trade');
  await expect(tracker.saved).toBeVisible();
  await page.reload();
  await expect(balance).toHaveText('R$993.00');
  expect(await storedMarks(member)).toBe('w');

  await fromMenu(page, 'Edit this account');
  await tracker.press('Delete trading account');
  await page
    .getByRole('alertdialog')
    .getByRole('button', { name: /Delete/ })
    .click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('days');
  await tracker.press('Cancel');

  await fromMenu(page, '($)');
  await expect(balance).toHaveText('$1,005.60');
});

test('a lost reply adds one account, as last typed, and an empty one can be deleted', async ({
  page,
  member,
}) => {
  const tracker = trackerOn(page);
  const names = async () =>
    (await member.call('GET /tracker/accounts')).data.map(({ name }: { name: string }) => name);
  await tracker.open();
  await fromMenu(page, 'Add an account');
  await tracker.field('Name').fill('Quotx');
  await page.route('**/api/tracker/accounts', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await tracker.press('Add account');
  await expect(page.getByRole('dialog')).toContainText('Network error.');
  await tracker.field('Name').fill('Quotex');
  await tracker.press('Add account');
  await expect(switcher(page)).toHaveText('Quotex ($)');
  expect((await names()).slice(1)).toEqual(['Quotex']);

  await fromMenu(page, 'Edit this account');
  await tracker.press('Delete trading account');
  await page
    .getByRole('alertdialog')
    .getByRole('button', { name: /Delete/ })
    .click();
  await expect(switcher(page)).toHaveText(`${(await names())[0]} ($)`);
  expect(await names()).toHaveLength(1);
});
