import type { Page } from '@playwright/test';
import { weekdayOf } from '../../../packages/tracker-kit/src/index.ts';
import { EXAMPLE_INPUT, marksOf } from '../../../packages/tracker-kit/test/example-days.ts';
import type { Account } from './accounts.ts';

export const MONDAY = '2026-05-18';
export const TUESDAY = '2026-05-19';

/** Records a day through the API. Marks are letters: `w` won, `l` lost, `x` exited. */
export async function recordDay(account: Account, date: string, letters = '', changes = {}) {
  const which = { date, day: weekdayOf(date) };
  await account.call('POST /tracker/initiate-update/session', {
    ...which,
    ...EXAMPLE_INPUT,
    ...changes,
  });
  for (const mark of marksOf(letters))
    await account.call('POST /tracker/mark-session', { ...which, ...mark });
}

export async function storedDay(account: Account, date: string) {
  return (await account.call(`GET /tracker/get/day/session?date=${date}`)).data;
}

/** The marks that the server holds, as letters. */
export async function storedMarks(account: Account, date = MONDAY) {
  const letters: Record<string, string> = {
    complete: 'w',
    loss: 'l',
    exit: 'x',
    tie: 't',
    closed: 'c',
    cash: '$',
  };
  const { marks } = await storedDay(account, date);
  return marks.map((mark: { marking_type: string }) => letters[mark.marking_type]).join('');
}

/** An amount without its currency. */
const DIGITS = '[data-slot=digits]';

export function trackerOn(page: Page) {
  const figure = (region: string, label: string) =>
    page
      .getByRole('region', { name: region })
      .locator('dl', { has: page.getByText(label, { exact: true }) })
      .locator('dd')
      .first();
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const field = (name: string) => page.getByRole('textbox', { name, exact: true });
  const choose = async (label: string, option: string) => {
    await page.getByRole('combobox', { name: label, exact: true }).click();
    await page.getByRole('option', { name: option, exact: true }).click();
  };

  return {
    button,
    field,
    choose,
    figure,
    balance: figure('Balance and progress', 'Balance').locator(DIGITS),
    nextStake: figure('Session Tracker', 'Next stake').locator(DIGITS),
    /** The marks, newest first. */
    trades: page.getByRole('region', { name: 'Trades', exact: true }).getByRole('listitem'),
    output: (label: string) => figure('Outputs', label),
    message: page.locator('[data-slot=session-message]'),
    saved: page.getByText('Saved', { exact: true }),
    async open(date = MONDAY) {
      await page.goto(`/dashboard?date=${date}`);
      await button('Calculate').or(button('Edit plan')).first().waitFor();
    },
    /** Clicks as someone who means it: later than the second half of a double click. */
    async press(name: string) {
      await button(name).click({ delay: 320 });
    },
    /** Opens one of the forms behind the trade panel's More. */
    async more(item: string) {
      const panel = page.getByRole('region', { name: 'Session Tracker' });
      await panel.getByRole('button', { name: 'More' }).click();
      await page.getByRole('menuitem', { name: item }).click();
    },
    async typeExamplePlan() {
      await choose('Mode', 'MODERATE');
      await field('Init. Balance').fill('1000');
      await field('Target').fill('50');
      await field('Broker %').fill('80');
      await field('M: Multiplier').fill('2.25');
    },
    /** What the browser does when its window comes to the front again. */
    refocus: () => page.evaluate(() => window.dispatchEvent(new Event('focus'))),
  };
}
