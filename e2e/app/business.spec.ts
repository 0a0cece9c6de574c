import type { Page } from '@playwright/test';
import { createAccount, holdToken, PASSWORD, signInByApi } from './support/accounts.ts';
import { adminOf, saveInDialog, submitDialog } from './support/console.ts';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  FAILED_REQUEST,
} from './support/fixtures.ts';
import { mailTo } from './support/mailbox.ts';
import { testAlone as test } from './support/own-demo.ts';

test.use({ viewport: { width: 360, height: 740 } });

async function expectSound(page: Page) {
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
}

async function choose(page: Page, list: string | RegExp, option: string | RegExp) {
  await page.getByRole('combobox', { name: list }).click();
  await page.getByRole('option', { name: option }).click();
}

test('a buyer pays by hand at the price they saw, and the money reaches the list and the charts', async ({
  page,
  otherDevice,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(FAILED_REQUEST);
  const office = await otherDevice({ viewport: page.viewportSize() });
  await holdToken(office, await adminOf(site));
  await office.goto('/admin/payment-methods');
  await saveInDialog(office, 'Add method', 'Add method', {
    Name: 'Bank',
    Instructions: 'Pay in dollars.',
    Address: 'EXAMPLE 0001',
  });
  await expect(office.getByRole('img', { name: /QR code.*Bank/ })).toBeVisible();

  const buyer = await createAccount(site, { trial: false });
  await holdToken(page, buyer);
  await page.goto('/pay');
  await choose(page, 'Plan', /Monthly/);
  await choose(page, 'Pay by', 'Bank');
  await expect(page.getByText('EXAMPLE 0001')).toBeVisible();
  await expectSound(page);

  // The price rises while they are in their bank's app, and the phone reloads the page.
  await site.server.services.db
    .updateTable('plans')
    .set({ price: 9900 })
    .where('slug', '=', 'monthly')
    .execute();
  await page.reload();
  await expect(page.getByText('49.00 USD')).toBeVisible();

  // The method is removed too. Its address goes, and no other takes its place.
  await site.server.services.db
    .updateTable('payment_methods')
    .set({ removed_at: Date.now() })
    .where('name', '=', 'Bank')
    .execute();
  await page.reload();
  await expect(page.getByText('is no longer offered')).toBeVisible();
  await expect(page.getByRole('img', { name: /QR code/ })).toHaveCount(0);
  const send = async (reference: string) => {
    await page.getByRole('textbox', { name: 'Reference' }).fill(reference);
    await page.getByRole('button', { name: 'Send reference' }).click();
  };
  await send('SAMPLE-TX-0001');
  await expect(page.getByText('This reference has already been used')).toBeVisible();
  await page.route('**/api/payment/claims', async (route) => {
    if (route.request().method() !== 'POST') return route.fallback();
    await route.fetch();
    return route.abort();
  });
  await send('Bank 77');
  await expect(
    page.getByRole('heading', { name: 'Your payment is waiting to be checked' }),
  ).toBeVisible();

  await office.goto('/admin/dashboard');
  await office.getByRole('link', { name: '3 payments to check' }).click();
  await office.getByRole('button', { name: 'Refuse the payment of trader23' }).click();
  await submitDialog(office, 'Refuse', { Reason: 'Nothing has arrived.' });
  await office.getByRole('button', { name: `Approve the payment of ${buyer.email}` }).click();
  await expect(office.getByRole('dialog')).toContainText('Has $49.00 arrived by Bank?');
  await submitDialog(office, 'Approve', {});
  await expect(office.getByText('1 claim', { exact: true })).toBeVisible();

  await page.reload();
  await expect(page.getByRole('heading', { name: 'Your payment was approved' })).toBeVisible();
  await page.goto('/profile');
  await page.getByRole('link', { name: 'See purchases' }).click();
  await expect(page.getByText('30 days left')).toBeVisible();
  await page.getByRole('link', { name: /Receipt for Monthly/ }).click();
  await expect(page.getByRole('main')).toContainText(/49\.00 USD.*Bank.*Bank 77/);
  await expectSound(page);

  await office.goto('/admin/numbers');
  const methods = office.getByRole('list', { name: 'Revenue by method' });
  await expect(methods.getByRole('listitem').filter({ hasText: 'Bank' })).toContainText('$49.00');
  await expectSound(office);
  await methods.getByRole('link', { name: 'Bank' }).click();
  await expect(office.getByText('Net of 1 row')).toBeVisible();
  await expectSound(office);
  const download = office.waitForEvent('download');
  await office.getByRole('button', { name: 'Export' }).click();
  expect((await download).suggestedFilename()).toMatch(/payments.*\.xlsx/);
  await office.context().close();
});

test('an operator moves a sheet in, a lost reply doubles nobody, and an invitation opens the account', async ({
  page,
  site,
  expectedErrors,
}) => {
  expectedErrors.push(FAILED_REQUEST);
  const year = new Date().getFullYear() + 2;
  const sheet = [
    'Assinantes',
    'Nome;Contato;Pago até;Telegram',
    `Sample Um;um@example.com;05/06/${year};5000000001`,
    `Sample Dois;dois@example.com;05/06/${year};@dois`,
    `Sample Banned;trader07@example.com;05/06/${year};`,
    `Sample Typo;typo.example.com;05/06/${year};`,
    'Sample Ended;ended@example.com;01/01/2020;',
  ];
  await holdToken(page, await adminOf(site));
  await page.goto('/admin/move-in');
  const file = {
    name: 'members.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(sheet.join('\r\n')),
  };
  await page.locator('input[type=file]').setInputFiles(file);
  await expect(page.getByRole('button', { name: 'Preview' })).toBeDisabled();
  await choose(page, /End date/, /Pago até/);
  await choose(page, /How is/, 'Day first');
  await page.getByRole('button', { name: 'Preview' }).click();
  for (const text of [
    `5 Jun ${year}`,
    'This account is banned',
    'is not an email address',
    'Their time is over',
    'is not a Telegram id',
  ]) {
    await expect(page.getByRole('table')).toContainText(text);
  }
  await expectSound(page);

  await page.route(
    '**/api/admin/move-in',
    async (route) => {
      await route.fetch();
      await route.abort();
    },
    { times: 1 },
  );
  await page.getByRole('button', { name: 'Move in 2 members' }).click();
  await page.getByRole('button', { name: 'Move in', exact: true }).click();
  await page.getByRole('button', { name: 'Go on' }).click();
  await expect(page.getByRole('heading', { name: 'Your members have moved in' })).toBeVisible();

  await expect.poll(() => mailTo(site.dataDir, 'um@example.com')).toHaveLength(1);
  const [invitation] = await mailTo(site.dataDir, 'um@example.com');
  const link = /#(\S+)/.exec(invitation?.text ?? '')?.[1];
  await page.request.put('/api/auth/reset/link', { data: { link, new_password: PASSWORD } });
  await holdToken(page, await signInByApi(site, 'um@example.com'));
  await page.goto('/purchases');
  await expect(page.getByRole('main').getByRole('listitem')).toHaveText([
    new RegExp(`Membership.*June ${year}`),
  ]);
});
