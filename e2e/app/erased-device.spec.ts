import type { Page } from '@playwright/test';
import { PASSWORD } from './support/accounts.ts';
import { submitDialog } from './support/console.ts';
import { expect, FAILED_REQUEST, test, toastWith } from './support/fixtures.ts';
import { failRequests } from './support/site-data.ts';
import { MONDAY, recordDay } from './support/tracker.ts';

/** The kinds of row that the offline store has on disk, for any user. */
function keptKinds(page: Page) {
  return page.evaluate(
    () =>
      new Promise<string[]>((resolve) => {
        const opening = indexedDB.open('tracker-device');
        opening.addEventListener('success', () => {
          const rows = opening.result.transaction('rows').objectStore('rows').getAll();
          rows.addEventListener('success', () => resolve(rows.result.map(({ kind }) => kind)));
        });
      }),
  );
}

test('deleting an account erases its days and waiting changes from the device', async ({
  page,
  member,
  expectedErrors,
}) => {
  expectedErrors.push(FAILED_REQUEST);
  await recordDay(member, MONDAY, 'w');
  await failRequests(page, '**/tracker/changes');
  await page.goto(`/dashboard?date=${MONDAY}`);
  await page.getByRole('button', { name: 'Lost Trade' }).click();
  await expect.poll(() => keptKinds(page)).toEqual(expect.arrayContaining(['days', 'changes']));

  await page.goto('/profile');
  await page.getByRole('button', { name: 'Delete my account' }).click();
  await submitDialog(page, 'Delete for good', { Password: PASSWORD });
  await expect(toastWith(page, 'Your account was deleted.')).toBeVisible();
  expect(await keptKinds(page)).toEqual([]);
});
