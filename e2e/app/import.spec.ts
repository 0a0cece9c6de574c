import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { EXAMPLE_INPUT } from '../../packages/tracker-kit/test/example-days.ts';
import {
  csvOf,
  longStatement,
  workbookOf,
} from '../../packages/tracker-kit/test/statement-files.ts';
import type { Account } from './support/accounts.ts';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  FAILED_REQUEST,
  test,
} from './support/fixtures.ts';

test.use({ timezoneId: 'America/Sao_Paulo' });

const caseFile = (name: string) =>
  readFileSync(new URL(`../../packages/tracker-kit/cases/statements/${name}`, import.meta.url));
const choose = (page: Page, name: string, bytes: Uint8Array) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: '', buffer: Buffer.from(bytes) });
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const figure = (page: Page, label: string) =>
  page
    .locator('[data-slot=stat]', { has: page.getByText(label, { exact: true }) })
    .locator('dd')
    .first();
const dayOf = async (member: Account, date: string) =>
  (await member.call(`GET /tracker/get/day/session?date=${date}`)).data;

test('a statement is checked against the marks, accepted, found to agree, and undone', async ({
  page,
  member,
  expectedErrors,
}) => {
  expectedErrors.push(FAILED_REQUEST);
  const date = '2026-05-18';
  const marks = [
    { at: '2026-05-18T23:13:04Z', marking_type: 'loss', stake: '15.75' },
    {
      at: '2026-05-18T23:15:02Z',
      marking_type: 'complete',
      stake: '1235.50',
      broker_percent: '85',
    },
    { at: '2026-05-19T01:30:00Z', marking_type: 'loss', stake: '35.44' },
  ];
  await member.call('POST /tracker/changes', {
    changes: [
      { id: 'plan', date, type: 'plan', settings: EXAMPLE_INPUT },
      ...marks.map((mark, id) => ({ id: `m${id}`, date, type: 'add', mark: { id, ...mark } })),
    ],
  });
  const before = await dayOf(member, date);
  const scripts: string[] = [];
  page.on('request', (request) => scripts.push(request.url()));
  await page.goto(`/dashboard?date=${date}`);
  await expect(page.getByText('+$998.99').first()).toBeVisible();
  await page.getByRole('complementary').getByRole('link', { name: 'Import' }).click();
  await expect(button(page, 'Choose a file')).toBeVisible();
  expect(scripts.join()).not.toContain('statement-worker');
  await page.setViewportSize({ width: 360, height: 740 });

  await choose(page, 'history.csv', caseFile('pocket-option.csv'));
  await expect(page.getByRole('heading', { name: 'Pocket Option' })).toBeVisible();
  await expect(figure(page, 'Net result')).toHaveText('+$962.85');
  await expect(figure(page, 'New')).toHaveText('3');
  await expect(page.getByRole('heading', { level: 4 })).toHaveText([
    'Differs (1)',
    'The broker does not have (1)',
    'Never marked, and will be added (3)',
    'Matches (1)',
  ]);
  await expect(page.getByText('None of your marks changes.')).toBeVisible();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await button(page, 'Follow the broker throughout').click();
  expect(await dayOf(member, date)).toEqual(before);
  const refreshed = page.waitForResponse('**/api/tracker/get/day/**');
  await button(page, 'Import 3 trades').dblclick();
  await expect(
    page.getByText('3 trades were added. 2 marks were corrected or removed.'),
  ).toBeVisible();
  expect((await dayOf(member, date)).profit).toBe('962.85');

  // The device's own copy of the day has been renewed, so it is right with no network.
  await refreshed;
  await page.route('**/api/tracker/get/day/**', (route) => route.abort());
  await page.goBack();
  await expect(page.getByText('+$962.85').first()).toBeVisible();
  await page.unrouteAll();
  await page.goForward();

  await choose(page, 'history.csv', caseFile('pocket-option.csv'));
  await expect(page.getByText('Agrees to the cent', { exact: true })).toBeVisible();
  await expect(page.getByText('Nothing is new')).toBeVisible();

  await page.reload();
  await button(page, /^Undo the import from Pocket Option/).click();
  await button(page, 'Undo import').click();
  await expect(page.getByText('The import was undone.')).toBeVisible();
  expect((await dayOf(member, date)).marks).toEqual(before.marks);
});

test("another broker's columns are matched by hand once, and what its file cannot say is asked", async ({
  page,
  member,
}) => {
  const header = ['Quando', 'Ativo', 'Valor', 'Retorno'];
  const first = ['06/05/2026 20:14', '<b>EUR</b>', '10,00', '18,50'];
  await page.goto('/import');
  await choose(page, 'photo.png', Uint8Array.from([0x89, 0x50, 0x4e, 0x47, 0]));
  await expect(page.getByRole('alert')).toContainText('neither an .xlsx workbook nor text');

  await choose(page, 'maio.csv', csvOf([header, first], ';'));
  for (const [field, column] of Object.entries({
    'Open time': 'Quando',
    Stake: 'Valor',
    Result: 'Retorno',
    Asset: 'Ativo',
  })) {
    await page.getByRole('combobox', { name: field }).click();
    await page.getByRole('option', { name: column }).click();
  }
  await page.getByRole('radio', { name: 'Zero' }).check();
  await page.getByRole('radio', { name: 'The day' }).check();
  await expect(page.getByText('1 trade: 1 won, 0 lost, 0 tied. Net result +$8.50.')).toBeVisible();
  await expect(page.getByText('<b>EUR</b>')).toBeVisible();
  await page.getByRole('textbox', { name: 'Broker' }).fill('Sample broker');
  await expectAccessible(page);
  await button(page, 'Use these columns').click();
  await button(page, 'Import 1 trade').click();
  await expect(page.getByLabel('Balance before the first trade')).toBeFocused();
  await page.keyboard.type('500,50');
  await button(page, 'Import 1 trade').click();
  await expect(page.getByText('1 trade was added.')).toBeVisible();
  expect(await dayOf(member, '2026-05-06')).toMatchObject({
    imported: true,
    current_balance: '509.00',
  });

  await page.reload();
  await choose(
    page,
    'junho.csv',
    csvOf([header, ['19/05/2026 09:00', 'GBP', '20', '0'], first], ';'),
  );
  await expect(page.getByRole('heading', { name: 'Sample broker' })).toBeVisible();
  await expect(figure(page, 'Already held')).toHaveText('1');
  await button(page, 'Import 1 trade').click();
  await page.getByRole('link', { name: 'See it in History' }).click();
  await expect(page.getByText('−$11.50').first()).toBeVisible();
});

test('a large workbook is read under the real policy, and its import outlives lost replies and a reload', async ({
  page,
  member,
  expectedErrors,
}) => {
  expectedErrors.push(FAILED_REQUEST);
  const rows = longStatement(2200);
  const reply = await page.goto('/import');
  expect(reply?.headers()['content-security-policy']).not.toContain('blob:');
  await choose(page, 'year.xlsx', workbookOf({ Trades: rows }));
  await expect(figure(page, 'New')).toHaveText('2,200');
  await page.getByLabel('Balance before the first trade').fill('5000');

  // The server stores every call, and only the first two replies arrive.
  let calls = 0;
  await page.route('**/api/tracker/import', async (route) => {
    const response = await route.fetch();
    await ((calls += 1) <= 2 ? route.fulfill({ response }) : route.abort());
  });
  await button(page, 'Import 2,200 trades').click();
  await expect(page.getByText('The server cannot be reached.')).toBeVisible();
  await expect(page.getByText('1,000 of 2,200')).toBeVisible();
  await page.goto('/history');
  await expect(page.getByText('An import has not finished')).toBeVisible();
  await page.getByRole('link', { name: 'Open Import' }).click();
  await expect(page.getByText('1,000 of 2,200')).toBeVisible();
  await page.unrouteAll({ behavior: 'wait' });
  await page.reload();
  await expect(page.getByText('2,200 trades were added.')).toBeVisible();

  const year = 'GET /tracker/history?from=2024-06-01&to=2025-05-31';
  const days: { outcomes: string }[] = (await member.call(year)).data;
  expect(days.map(({ outcomes }) => outcomes).join('')).toHaveLength(2200);
  await button(page, /^Undo the import/).click();
  await button(page, 'Undo import').click();
  await expect(page.getByText('The import was undone.')).toBeVisible();
  expect((await member.call(year)).data).toEqual([]);
});
