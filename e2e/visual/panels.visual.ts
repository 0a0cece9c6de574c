// Storybook as a designer has it: the story in its frame, with the panels beside it.
import { expect, test, type Page } from '@playwright/test';

const PANELS = { Controls: 'addon-controls', Actions: 'storybook/actions/panel' };

test.use({ viewport: { width: 1440, height: 1000 } });

async function open(page: Page, id: string, panel: keyof typeof PANELS) {
  const query = `path=/story/${id}&addonPanel=${PANELS[panel]}&globals=a11y.manual:!true`;
  await page.goto(`${process.env.STORYBOOK_URL}?${query}`);
  return page.frameLocator('#storybook-preview-iframe');
}

test('a link and a callback are logged, and Storybook stays', async ({ page }) => {
  const story = await open(page, 'layout-siteheader--default', 'Actions');
  await story.getByRole('link', { name: 'Home' }).click();
  await expect(page.getByRole('tabpanel')).toContainText(/link.*#home/);
  await story.getByRole('link', { name: 'Contact' }).click();
  await expect(page.getByRole('tabpanel')).toContainText('https://example.com/group');
  expect(page.url()).toContain('path=/story/layout-siteheader--default');
  expect(page.context().pages()).toHaveLength(1);

  await open(page, 'actions-button--long-text', 'Actions');
  await story.getByRole('button', { name: /Record this trade/ }).click();
  await expect(page.getByRole('tabpanel')).toContainText(/onClick.*click event/);
});

test('a field and its control follow each other', async ({ page }) => {
  const story = await open(page, 'forms-otpinput--invalid', 'Controls');
  const control = page.getByRole('tabpanel').locator('textarea[name=value]');
  await control.fill('9');
  await expect(story.getByRole('textbox')).toHaveValue('9');
  await story.getByRole('textbox').focus();
  await page.keyboard.press('End');
  await page.keyboard.type('8765');
  await expect(control).toHaveValue('98765');
  await expect(story.getByRole('textbox')).toHaveValue('98765');
  await control.fill('9');
  await expect(story.getByRole('textbox')).toHaveValue('9');
});

test('a half-typed date is named, and the story goes on', async ({ page }) => {
  const story = await open(page, 'history-periodstepper--week-across-new-year', 'Controls');
  const control = page.getByRole('tabpanel').locator('textarea[name=date]');
  await expect(story.getByRole('status')).toHaveText('28 Dec 2025 – 3 Jan 2026');
  await control.fill('2026-0');
  await expect(story.getByRole('alert')).toContainText('The story cannot draw this date');
  await control.fill('2026-03-11');
  await expect(story.getByRole('status')).toContainText('14 Mar 2026');
  await expect(story.getByRole('alert')).toHaveCount(0);
});

test('the sidebar that a control opened closes, and the control follows', async ({ page }) => {
  const story = await open(page, 'navigation-sidebar--active-in-a-submenu', 'Controls');
  const row = page.getByRole('row', { name: /^mobileOpen/ });
  await row.getByRole('button').click();
  await row.locator('label').click();
  await story.getByRole('button', { name: 'Close navigation' }).click();
  await expect(story.getByRole('dialog')).toHaveCount(0);
  await expect(row.getByRole('switch')).not.toBeChecked();
});
