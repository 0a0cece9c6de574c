import { createAccount, signInByApi, signInOnPage } from './support/accounts.ts';
import { expect } from './support/fixtures.ts';
import { install, test } from './support/installed.ts';
import {
  MONDAY,
  recordDay,
  storedDay,
  storedMarks,
  trackerOn,
  TUESDAY,
} from './support/tracker.ts';

test('a whole day offline outlives a restart, reaches the server, and no other user', async ({
  demo,
  link,
  launch,
}) => {
  const [ana, bruno] = [await createAccount(demo), await createAccount(demo)];
  await install(await launch(), ana);

  link.state = 'down';
  let page = await launch();
  let tracker = trackerOn(page);
  await tracker.open(TUESDAY);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('S.O Tracker');
  await expect(page.getByText('The server could not be asked about this day.')).toBeVisible();
  await tracker.typeExamplePlan();
  await tracker.press('Calculate');
  for (const name of ['Mark Complete', 'Lost Trade', 'Tie', 'Lost Trade'])
    await tracker.press(name);
  await tracker.field('Note on the day').fill('No signal on the train.');
  await tracker.press('Save note');
  await expect(tracker.button('6 waiting')).toBeVisible();

  page = await launch();
  tracker = trackerOn(page);
  await tracker.open(TUESDAY);
  await expect(tracker.nextStake).toHaveText('35.44');
  await tracker.press('Mark Complete');
  await expect(tracker.balance).toHaveText('1,011.20');
  await page.getByRole('button', { name: /Account menu/ }).click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await expect(page.getByRole('alertdialog')).toContainText('7 changes are only on this device.');
  await tracker.press('Sign out');
  await expect(page).toHaveURL('/signin');

  link.state = 'up';
  await signInOnPage(page, bruno.email);
  await expect(tracker.saved).toBeVisible();
  await tracker.open(TUESDAY);
  await expect(tracker.field('Init. Balance')).toHaveValue('');
  await expect(tracker.saved).toBeVisible();
  // Her sign-out has reached the server by now, and ended her token.
  const elsewhere = await signInByApi(demo, ana.email);
  expect([await storedDay(elsewhere, TUESDAY), await storedDay(bruno, TUESDAY)]).toEqual([
    null,
    null,
  ]);
  await page.getByRole('button', { name: /Account menu/ }).click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();

  await signInOnPage(page, ana.email);
  await expect(tracker.saved).toBeVisible();
  expect(await storedMarks(elsewhere, TUESDAY)).toBe('wltlw');
  expect(await storedDay(elsewhere, TUESDAY)).toMatchObject({
    current_balance: '1011.20',
    note: 'No signal on the train.',
  });
});

test('on a hung network the app opens on its last day, and no reply is cached', async ({
  demo,
  link,
  launch,
}) => {
  const member = await createAccount(demo);
  await recordDay(member, MONDAY, 'wl');
  await install(await launch(), member);

  link.state = 'hung';
  const page = await launch();
  let answered = 0;
  page.on('requestfailed', () => (answered += 1));
  await trackerOn(page).open();
  await expect(trackerOn(page).nextStake).toHaveText('15.75');
  // No call has had time to give up.
  expect(answered).toBe(0);

  const cached = await page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(stores.map((store) => store.keys()));
    return requests.flat().map(({ url }) => new URL(url).pathname);
  });
  expect(cached).toContain('/index.html');
  expect(cached.filter((path) => path.startsWith('/api'))).toEqual([]);
});

test('an update waits for the open session to end, and then for a yes', async ({
  demo,
  link,
  launch,
}) => {
  const member = await createAccount(demo);
  await recordDay(member, MONDAY, 'l');
  const page = await launch();
  const tracker = trackerOn(page);
  await page.clock.install({ time: `${MONDAY}T12:00:00` });
  await install(page, member);

  const isWaiting = () =>
    page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null);
  link.hasNewBuild = true;
  await page.evaluate(async () => {
    await (await navigator.serviceWorker.ready).update();
  });
  await expect.poll(isWaiting).toBe(true);
  await tracker.press('Lost Trade');
  await expect(tracker.nextStake).toHaveText('35.44');
  await expect(tracker.button('Update')).toBeHidden();

  await tracker.press('Mark Complete');
  await Promise.all([page.waitForEvent('load'), tracker.press('Update')]);
  await expect(tracker.balance).toHaveText('1,005.60');
  expect(await isWaiting()).toBe(false);
  await expect(tracker.button('Update')).toBeHidden();
});

test('a browser may install the app, and a guest is not given its files', async ({ launch }) => {
  const page = await launch();
  await page.clock.install();
  await page.goto('/');
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await page.clock.runFor(60_000);
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);

  const devtools = await page.context().newCDPSession(page);
  expect((await devtools.send('Page.getAppManifest')).errors).toEqual([]);
  expect(await devtools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
});
