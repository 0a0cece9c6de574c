import type { Page } from '@playwright/test';
import { EXAMPLE_CYCLE } from '../../packages/tracker-kit/test/example-cycle.ts';
import { EXAMPLE_INPUT, timeOf } from '../../packages/tracker-kit/test/example-days.ts';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  FAILED_REQUEST,
  holdRequests,
  test,
} from './support/fixtures.ts';
import { MONDAY, recordDay, storedDay, trackerOn } from './support/tracker.ts';

const WORKER = /odds-worker.*\.js$/;

const oddsOn = (page: Page) => page.getByRole('group', { name: 'Odds of a day' });
const riskOn = (page: Page) => page.getByRole('region', { name: 'Ladder and risk' });
const rowOf = (page: Page, name: string) =>
  page.getByRole('row').filter({ has: page.getByRole('rowheader', { name }) });

test('the odds show while the plan is typed, and nothing moves when they come', async ({
  page,
  member: _member,
}) => {
  const tracker = trackerOn(page);
  const odds = oddsOn(page);
  await tracker.open();
  await expect(odds).toContainText('Fill in the plan to see its odds.');
  const height = (await odds.boundingBox())?.height;

  await tracker.typeExamplePlan();
  await expect(odds).toContainText(/at a 50% win rate.*87%.*10%.*3%.*−\$50\.35.*−\$999\.20.*Exact/);
  expect((await odds.boundingBox())?.height).toBe(height);

  await tracker.field('StopLoss').fill('100');
  await tracker.field('Win rate').fill('55');
  await expect(odds).toContainText(/at a 55% win rate.*47%.*short0%.*53%.*−\$1\.43.*−\$98\.73/);
  // With the clock stopped the typing never rests, and the old plan's odds must go all the same.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await tracker.field('Target').clear();
  await expect(odds).not.toContainText('98.73');
});

test('typing goes on while the worker is busy, and only the last plan is answered', async ({
  page,
  member: _member,
}) => {
  const tracker = trackerOn(page);
  const release = await holdRequests(page, WORKER);
  await tracker.open();
  await tracker.typeExamplePlan();
  await tracker.field('Broker %').fill('70');
  await tracker.field('M: Multiplier').fill('2.43');
  await expect(oddsOn(page)).toContainText('Working out the odds');
  await expect(riskOn(page)).toContainText('One lost ladder costs $1,002.83');
  release();
  await expect(oddsOn(page)).toContainText(/−\$106\.23.*−\$1,000\.00/);
});

test('the risk of a plan shows before it is saved, at a win rate of choice', async ({
  page,
  member,
}) => {
  const tracker = trackerOn(page);
  const risk = riskOn(page);
  await recordDay(member, '2026-05-25', 'lw'.repeat(15), { target: '100' });
  await tracker.open();
  await tracker.typeExamplePlan();
  await tracker.field('Win rate').fill('55');
  await expect(risk).toContainText(
    /costs \$721\.05, or 72\.11%.* 7\.23% of days.* 36\.25% of six-day weeks/,
  );
  await tracker.button('Use my own: 50.00% of 30 trades').click();
  await expect(risk).toContainText('57.28%');
  await tracker.field('M: Multiplier').fill('2');
  await expect(risk.getByRole('alert')).toContainText('This payout needs ×2.25');
  await tracker.button('Compare modes').click();
  await expect(page.getByRole('dialog').getByRole('rowheader')).toHaveCount(5);
});

test("the win rate is the account's own, with its sample and interval", async ({
  page,
  member,
}) => {
  const tracker = trackerOn(page);
  await recordDay(member, MONDAY, 'lww'.repeat(10), { target: '200' });
  const practice = { id: 'practice', name: 'Practice', currency: 'BRL', kind: 'demo' };
  await member.call('POST /tracker/accounts', practice);
  const where = { date: MONDAY, account_id: practice.id };
  const mark = { id: 'm1', at: timeOf(1), marking_type: 'loss' };
  await member.call('POST /tracker/changes', {
    changes: [
      { ...where, id: 'plan', type: 'plan', settings: EXAMPLE_INPUT },
      { ...where, id: 'mark', type: 'add', mark },
    ],
  });

  await tracker.open();
  await expect(oddsOn(page)).toContainText('at a 66.67% win rate');
  await expect(riskOn(page)).toContainText(/66\.67% of 30 trades.* 48\.78% to 80\.77%/);

  await page.getByRole('button', { name: /Main \(\$\)/ }).click();
  await page.getByText('Practice').click();
  await expect(oddsOn(page)).toContainText(/at a 50% win rate.*−R\$50\.35/);
  await expect(riskOn(page)).toContainText('you have recorded 1.');
  await tracker.press('Mark Complete');
  await expect(riskOn(page)).toContainText('you have recorded 2.');
});

test('no worst case on screen can be passed', async ({ page, member }) => {
  const tracker = trackerOn(page);
  await recordDay(member, MONDAY, 'w', { broker_percent: '70', m_multiplier: '2.43' });
  await tracker.open();
  await expect(oddsOn(page)).toContainText('Worst day−$1,000.00');
  await expect(riskOn(page)).toContainText('One lost ladder costs $1,002.83');
  await tracker.button('All figures').click();
  await expect(page.getByRole('dialog')).toContainText('Worst case of a session−$1,002.83');
  await page.keyboard.press('Escape');
  await tracker.button('Compare modes').click();
  await expect(rowOf(page, 'MODERATE')).toContainText(/−\$1,000\.00.*−\$1,002\.83/);
});

test('the ladder counts the open losses against the stop loss', async ({ page, member }) => {
  await recordDay(member, MONDAY, 'wlll', { stop_loss: '100' });
  await trackerOn(page).open();
  await expect(riskOn(page).getByRole('figure')).toContainText(
    'Stop loss in $47.41Balance $947.41',
  );
});

test('a compared method goes into the plan, and is saved only by Calculate', async ({
  page,
  member,
}) => {
  const tracker = trackerOn(page);
  await tracker.open();
  await tracker.typeExamplePlan();
  await tracker.button('Compare methods').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('note')).toContainText(
    /No method changes the mean result per unit staked.*55\.56%, all of them lose/,
  );
  await dialog.getByLabel('Win rate').fill('55');
  await expect(dialog.getByRole('rowheader')).toHaveCount(6);
  await expect(rowOf(page, 'Masaniello')).toContainText(/58%.*−\$2\.85.*−\$200\.00/);
  await tracker.button('Use this plan: Masaniello').click();

  await expect(tracker.field('Wins needed')).toHaveValue('5');
  await expect(oddsOn(page)).toContainText('−$2.85');
  expect(await storedDay(member, MONDAY)).toBeFalsy();
  await tracker.button('Calculate').click();
  await expect.poll(() => storedDay(member, MONDAY)).toMatchObject({ method: 'masaniello' });
  await expect(riskOn(page)).toContainText('Winning 5 of 10 trades');
});

test('on a running day, a compared method opens Edit plan and changes nothing yet', async ({
  page,
  member,
}) => {
  const tracker = trackerOn(page);
  await recordDay(member, MONDAY, 'wl');
  await tracker.open();
  await tracker.button('Compare methods').click();
  await tracker.button('Use this plan: Flat').click();
  await expect(oddsOn(page).filter({ hasText: '−$63.00' })).toBeVisible();
  await expect(tracker.button('Save changes')).toBeVisible();
  await expect(tracker.nextStake).toHaveText('15.75');
});

test('a worker that cannot be loaded is said, and can be tried again', async ({ page, member }) => {
  await recordDay(member, MONDAY);
  await page.route(WORKER, (route) => route.abort());
  await trackerOn(page).open();
  await expect(oddsOn(page)).toContainText('The odds could not be worked out.');
  await page.unroute(WORKER);
  await oddsOn(page).getByRole('button', { name: 'Try again' }).click();
  await expect(oddsOn(page)).toContainText('−$50.35');
});

test.describe('with no network', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the odds and the comparison are still worked out', async ({
    page,
    context,
    member,
    expectedErrors,
  }) => {
    expectedErrors.push(FAILED_REQUEST);
    const tracker = trackerOn(page);
    await recordDay(member, MONDAY);
    await tracker.open();
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => true));
    await context.setOffline(true);
    await page.reload();
    await expect(oddsOn(page)).toContainText('−$50.35');
    await tracker.button('Compare methods').click();
    await expect(rowOf(page, 'Flat')).toContainText('−$63.00');
  });
});

for (const theme of ['light', 'dark'] as const) {
  test(`the comparison is cards on a phone, in the ${theme} theme`, async ({ page, member }) => {
    await page.addInitScript((chosen) => localStorage.setItem('theme', chosen), theme);
    await page.setViewportSize({ width: 360, height: 740 });
    await recordDay(member, MONDAY, 'wl', EXAMPLE_CYCLE);
    await trackerOn(page).open();
    await trackerOn(page).button('Compare methods').click();
    await expect(page.getByRole('dialog').getByRole('figure')).toHaveAttribute(
      'aria-busy',
      'false',
    );
    await expect(rowOf(page, 'Flat').getByRole('button')).toBeVisible();
    await expect(page.getByRole('group', { name: /scrollable/ })).toHaveCount(0);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });
}
