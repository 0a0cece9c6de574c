import { createAccount, holdToken, signInOnPage } from './support/accounts.ts';
import { adminOf, joinChannel, saveInDialog } from './support/console.ts';
import { expect, FAILED_REQUEST } from './support/fixtures.ts';
import { mailTo } from './support/mailbox.ts';
import { testAlone as test } from './support/own-demo.ts';
import { DAY, longDate } from './support/site-data.ts';

test('one person runs a month of the business from the console', async ({
  page,
  otherDevice,
  site,
  expectedErrors,
}) => {
  test.slow();
  expectedErrors.push(FAILED_REQUEST);
  const admin = await otherDevice();
  await holdToken(admin, await adminOf(site));
  const member = await createAccount(site, { trial: false });
  await holdToken(page, member);
  const person = site.telegram.person();
  const subjects = async () =>
    (await mailTo(site.dataDir, member.email)).map((mail) => mail.subject);
  const notice = page.getByRole('note');
  const goTo = (name: string) => admin.getByRole('link', { name, exact: true }).click();

  await test.step('the operator sets a price and a tutorial', async () => {
    await admin.goto('/admin/plans');
    await saveInDialog(admin, 'Edit Monthly', 'Save Changes', { Price: '59,50' });
    await admin.getByRole('button', { name: 'Content', exact: true }).click();
    await goTo('Tutorial library');
    await saveInDialog(admin, 'Add section', 'Add section', { Title: 'Signals' });
    await saveInDialog(admin, 'Add lecture to Signals', 'Add lecture', {
      Title: 'Reading a signal',
      'Video link': 'youtu.be/abcdefghijk',
      Duration: '12 min',
    });
  });

  await test.step('a member takes the trial and joins the channel', async () => {
    await page.goto('/pricing');
    await expect(page.getByText('$59.50')).toBeVisible();
    await page
      .getByRole('button', { name: /^Choose/ })
      .first()
      .click();
    await joinChannel(page, site, person);
    await page.goto('/tutorials');
    await page.getByRole('button', { name: /Signals/ }).click();
    await expect(page.getByRole('listitem').filter({ hasText: 'Reading a signal' })).toContainText(
      '12:00',
    );
    await expect(notice).toBeHidden();
  });

  const end = longDate((await member.call('GET /auth/me')).data.expires_at);
  await test.step('they are reminded, lapse and are removed', async () => {
    await site.wait(5 * DAY);
    expect(await subjects()).toContain('Your S.O plan ends soon');
    await page.goto('/profile');
    await expect(notice).toContainText(`Your plan ends on ${end}.`);
    expect(person.isInChannel()).toBe(true);

    await site.wait(3 * DAY);
    expect(await subjects()).toContain('Your S.O plan has ended');
    expect(person.isInChannel()).toBe(false);
    await page.reload();
    await expect(notice).toContainText(`Your plan ended on ${end}.`);
    await expect(page.getByRole('button', { name: 'Join the signal channel' })).toBeHidden();
    await notice.getByRole('link', { name: 'Renew' }).click();
    await expect(page).toHaveURL('/pricing');
  });

  await test.step('they pay in crypto, are granted days and rejoin', async () => {
    await goTo('Dashboard');
    await admin.getByRole('row', { name: member.email }).getByRole('link').click();
    await saveInDialog(admin, 'Add days', 'Add days', {
      Days: '30',
      Amount: '59,50',
      Reference: 'sample-transfer',
    });
    await expect(admin.getByRole('table', { name: 'Payments' })).toContainText(
      /Paid\$59\.50.*sample-transfer/,
    );
    await page.goto('/profile');
    await joinChannel(page, site, person);
    await expect(notice).toBeHidden();
  });

  await test.step('they are banned and removed', async () => {
    await site.wait(20 * DAY);
    expect(person.isInChannel()).toBe(true);
    await saveInDialog(admin, 'Ban', 'Ban', { Reason: 'Resold the signals' });
    await expect.poll(person.isInChannel).toBe(false);
    await page.reload();
    await expect(page).toHaveURL('/signin');
    await signInOnPage(page, member.email);
    await expect(page.locator('form').getByRole('alert')).toHaveText(
      'This account is banned. Please contact support.',
    );
  });

  await test.step('the audit log tells the story', async () => {
    await goTo('Audit log');
    const story = [
      `Banned ${member.email}.Reason: Resold the signals`,
      `Gave ${member.email} 30 days for 59.50 USD, reference "sample-transfer".`,
      'Added the lecture "Reading a signal" to "Signals".',
      'Added the tutorial section "Signals".',
      /Changed the plan "Monthly".*49\.00.*59\.50/,
    ];
    for (const [index, deed] of story.entries()) {
      const row = admin.locator('tbody tr').nth(index);
      await expect(row).toContainText(deed);
      await expect(row).toContainText('admin@example.com');
    }
  });
  await admin.context().close();
});
