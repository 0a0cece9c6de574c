import type { Page } from '@playwright/test';
import { expect, expectAccessible, FAILED_REQUEST, test } from './support/fixtures.ts';
import {
  MONDAY,
  recordDay,
  storedDay,
  storedMarks,
  trackerOn,
  TUESDAY,
} from './support/tracker.ts';

const ownLimits = (page: Page) => page.getByRole('region', { name: 'Your limits' });

/** Presses a mark that a limit warns against, and answers that it was placed all the same. */
async function markAnyway(page: Page, name: string) {
  await trackerOn(page).press(name);
  await page.getByRole('alertdialog').getByRole('button').last().click({ delay: 320 });
}

test('the weekly limit warns before the stake, records the breach, and keeps it once lifted', async ({
  page,
  member,
}) => {
  const tracker = trackerOn(page);
  await recordDay(member, MONDAY, 'llx');
  await recordDay(member, TUESDAY, '', { init_balance: '977.25' });
  await tracker.open(TUESDAY);
  await tracker.press('Set limits');
  await tracker.field('Weekly loss limit').fill('40,00');
  await expectAccessible(page);
  await tracker.press('Save limits');
  await expect(ownLimits(page)).toContainText('$17.25 left of the weekly loss limit of $40.00.');

  await tracker.press('Lost Trade');
  await expect(page.getByText('Only $10.41 is left of the $40.00')).toBeVisible();
  await markAnyway(page, 'Mark Complete');
  await expect(ownLimits(page)).toContainText('1 trade against the weekly limit');
  await expect(page.getByText('Weekly limit', { exact: true })).toBeVisible();

  await tracker.press('Edit limits');
  await tracker.field('Weekly loss limit').clear();
  await tracker.press('Save limits');
  await expect(tracker.button('Set limits')).toBeVisible();
  await expect(ownLimits(page)).toContainText('1 trade against the weekly limit');
  await expect(tracker.saved).toBeVisible();
  expect(await storedDay(member, TUESDAY)).toMatchObject({ breaches: 0, profit: '5.47' });

  await page.goto(`/history?date=${TUESDAY}`);
  await expect(
    page.getByRole('link', { name: '19 May 2026 1 trade against the weekly limit' }),
  ).toBeVisible();
});

test('with no network, losses that still wait count against the week on the next day', async ({
  page,
  context,
  member,
  expectedErrors,
}) => {
  expectedErrors.push(FAILED_REQUEST);
  const tracker = trackerOn(page);
  await recordDay(member, MONDAY);
  await member.call('PUT /tracker/limits', { weekly_loss: '25' });
  await tracker.open();
  await expect(ownLimits(page)).toContainText('$25.00 left');
  await context.route('**/api/**', (route) => route.abort());
  await tracker.press('Lost Trade');
  await tracker.press('Lost Trade');
  await tracker.choose('Day', 'Tuesday');
  await page.reload();
  await tracker.press('Calculate');
  await expect(page.getByText('Only $2.25 is left of the $25.00')).toBeVisible();
});

test('a pause warns after the lost sessions, refuses nothing, and ends by itself', async ({
  page,
  member,
}) => {
  const tracker = trackerOn(page);
  const warning = page.getByText(/After 2 lost sessions you chose to pause until/);
  await page.clock.install();
  await recordDay(member, MONDAY, 'l', { max_steps: 1 });
  await tracker.open();
  await tracker.press('Set limits');
  await tracker.field('Pause after').fill('2');
  await tracker.choose('Pause for', '15 minutes');
  await tracker.press('Save limits');
  await expect(ownLimits(page)).toContainText('Pause for 15 minutes after 2 lost sessions.');

  await expect(warning).toBeHidden();
  await tracker.press('Lost Trade');
  await expect(warning).toBeVisible();
  await markAnyway(page, 'Mark Complete');
  await expect(ownLimits(page)).toContainText('1 trade in a pause');
  await expect(tracker.saved).toBeVisible();

  await page.clock.fastForward('16:00');
  await expect(warning).toBeHidden();
  await tracker.press('Mark Complete');
  await expect.poll(() => storedMarks(member)).toBe('llww');
  await expect(ownLimits(page)).toContainText('1 trade in a pause');
});
