// What a play function cannot show, because its events are synthetic and its browser is fixed.
import { expect, test } from '@playwright/test';
import { VIEWPORTS } from '../../.storybook/modes.ts';
import { openStory } from './storybook-page.ts';

const still = { play: false };

test('a list, the calendar, a dialog and a toast all take clicks in full screen', async ({
  page,
}) => {
  await openStory(page, 'overlays-dialog--in-full-screen', still);
  await page.getByRole('button', { name: 'Full screen' }).click();
  await page.waitForFunction(() => document.fullscreenElement);
  await page.getByRole('button', { name: 'Open' }).click();
  await page.getByRole('combobox').click();
  await page.getByRole('option', { name: 'Monday' }).click();
  await page.getByRole('button', { name: 'Date' }).click();
  await page.getByRole('button', { name: /May 25th/ }).click();
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('listitem')).toHaveText('Saved Monday 2026-05-25');
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await expect(page.getByRole('listitem')).toHaveCount(0);
  await expect(page.getByRole('dialog', { name: 'Choose a day' })).toBeVisible();
  expect(await page.evaluate(() => document.fullscreenElement?.tagName)).toBe('HTML');
});

test('the page takes clicks after a dialog that was opened from a menu', async ({ page }) => {
  await openStory(page, 'overlays-dialog--without-a-trigger', still);
  await page.getByRole('button', { name: 'More' }).click();
  await page.getByRole('menuitem').click();
  await expect(page.getByRole('textbox')).toBeFocused();
  await page.mouse.click(5, 400);
  await expect(page.getByRole('button', { name: 'More' })).toBeFocused();
  await page.getByRole('button', { name: 'Open' }).click();
  await expect(page.getByRole('dialog')).toBeVisible();
});

test('a click outside an open list closes the list and not its dialog', async ({ page }) => {
  await openStory(page, 'overlays-dialog--with-a-select', still);
  await page.getByRole('button', { name: 'Open' }).click();
  await page.getByRole('combobox').click();
  await expect(page.getByRole('option')).toBeFocused();
  await page.mouse.click(5, 400);
  await expect(page.getByRole('combobox')).toBeFocused();
  await expect(page.getByRole('dialog')).toBeVisible();
});

test('a code that a phone keyboard inserts with a space fills all six boxes', async ({ page }) => {
  await openStory(page, 'forms-otpinput--typed', still);
  await page.getByRole('textbox').focus();
  await page.keyboard.insertText('123 456');
  await expect(page.getByRole('textbox')).toHaveValue('123456');
});

test('the arrow keys move a segmented control one choice at a time', async ({ page }) => {
  await openStory(page, 'forms-segmentedcontrol--default', still);
  await page.getByRole('radio', { name: 'Lost' }).click();
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('radio', { name: 'Tie' })).toBeChecked();
});

test('the rail narrows again when the pointer leaves a link that it clicked', async ({ page }) => {
  await openStory(page, 'navigation-sidebar--collapsed', still);
  await page.getByRole('link', { name: 'Contact' }).click();
  await expect(page.getByRole('complementary')).toHaveCSS('width', '290px');
  await page.mouse.move(800, 400);
  await expect(page.getByRole('complementary')).toHaveCSS('width', '90px');
});

test('a search is sent 700 ms after the last key, and a toast stays for 4000 ms', async ({
  page,
}) => {
  const pause = async () => page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  await page.clock.install();
  await openStory(page, 'display-datatable--default', still);
  await pause();
  await page.getByRole('searchbox').fill('trader2');
  await page.clock.runFor(699);
  await page.getByRole('searchbox').fill('trader21');
  await page.clock.runFor(699);
  await expect(page.getByRole('row').nth(1)).toContainText('trader1@');
  await page.clock.runFor(1);
  await expect(page.getByRole('row')).toHaveCount(2);

  await page.clock.resume();
  await openStory(page, 'feedback-toaster--success', still);
  await page.keyboard.press('Shift');
  await page.getByRole('region', { name: /Notifications/ }).waitFor({ state: 'attached' });
  await pause();
  await page.getByRole('button', { name: 'Blank' }).click();
  await page.clock.runFor(3900);
  await expect(page.getByRole('listitem')).toHaveAttribute('data-removed', 'false');
  await page.clock.runFor(500);
  await expect(page.getByRole('listitem')).toHaveCount(0);

  // A loading toast waits for its outcome, which then gets the usual time.
  await page.getByRole('button', { name: 'Loading' }).click();
  await page.clock.runFor(20_000);
  await expect(page.getByRole('listitem')).toHaveAttribute('data-removed', 'false');
  await page.getByRole('button', { name: 'Finish' }).click();
  await page.clock.runFor(3900);
  await expect(page.getByRole('listitem')).toHaveText('Message sent successfully!');
  await page.clock.runFor(500);
  await expect(page.getByRole('listitem')).toHaveCount(0);
});

test('with no network the date picker says so, and the page stays', async ({ page }) => {
  await openStory(page, 'forms-datepicker--by-pointer', still);
  await page.context().setOffline(true);
  await page.getByRole('button', { name: 'Date' }).click();
  await expect(page.getByRole('alert')).toContainText('The calendar could not be loaded.');
  await expect(page.getByRole('button', { name: 'Date' })).toHaveText('2026-05-18');
});

for (const timezoneId of ['America/Chicago', 'Pacific/Kiritimati', 'Pacific/Pago_Pago']) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId });

    test('the calendar shows and returns the same day as everywhere else', async ({ page }) => {
      await openStory(page, 'forms-datepicker--by-pointer', still);
      await page.getByRole('button', { name: 'Date' }).click();
      await expect(page.getByRole('button', { name: /selected/ })).toHaveAccessibleName(
        /Monday, May 18th/,
      );
      await page.getByRole('button', { name: /Sunday, May 31st/ }).click();
      await expect(page.getByRole('button', { name: 'Date' })).toHaveText('2026-05-31');
    });
  });
}

test.describe('on a touch screen', () => {
  test.use({ viewport: VIEWPORTS.phone, hasTouch: true });

  test('a tap on a disabled button says why it is off', async ({ page }) => {
    await openStory(page, 'overlays-tooltip--on-a-disabled-button', still);
    await page.getByRole('button').tap({ force: true });
    await expect(page.getByRole('tooltip')).toHaveText('Session already exists!');
  });

  for (const id of [
    'actions-button--sizes',
    'actions-chip--recent-values',
    'forms-segmentedcontrol--default',
    'navigation-bottombar--default',
    'display-datatable--default',
    'forms-datepicker--open',
    'layout-appshell--phone-menu',
    'layout-authlayout--sign-in',
    'screens-pricing--picker',
  ]) {
    test(`every control in ${id} is at least 44 px each way`, async ({ page }) => {
      await openStory(page, id);
      const controls = await page
        .locator('button:visible, input:visible, nav a:visible')
        .evaluateAll((elements) =>
          elements.map((element) => ({
            html: element.outerHTML.slice(0, 80),
            side: Math.min(
              element.getBoundingClientRect().width,
              element.getBoundingClientRect().height,
            ),
          })),
        );
      expect(controls.length).toBeGreaterThan(0);
      expect(controls.filter(({ side }) => side < 44)).toEqual([]);
    });
  }
});
