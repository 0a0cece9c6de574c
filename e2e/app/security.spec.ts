import type { Page } from '@playwright/test';
import { TOTP } from 'otpauth';
import { DEMO_ACCOUNTS, DEMO_PASSWORD } from '../../apps/api/demo/start-demo.ts';
import {
  callApi,
  createAccount,
  holdToken,
  newEmail,
  PASSWORD,
  signInByApi,
  signInOnPage,
} from './support/accounts.ts';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  FAILED_REQUEST,
  test,
  toastWith,
} from './support/fixtures.ts';
import { codeFor, mailTo } from './support/mailbox.ts';
import { testAlone } from './support/own-demo.ts';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

async function signOut(page: Page) {
  await page.getByRole('button', { name: /Account menu/ }).click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await expect(page).toHaveURL(/\/signin$/);
}

async function saveRecoveryCodes(page: Page) {
  const codes = page.getByRole('list', { name: 'Recovery codes' }).getByRole('listitem');
  await expect(codes).toHaveCount(10);
  const saved = await codes.allTextContents();
  await expectAccessible(page);
  await press(page, 'I have saved them');
  return saved;
}

async function addAuthenticator(page: Page, password: string) {
  await press(page, 'Set up an authenticator app');
  await field(page, 'Password').fill(password);
  await press(page, 'Continue');
  const secret = await page.getByRole('list', { name: 'Key' }).innerText();
  const app = new TOTP({ secret: secret.replace(/\s/g, '') });
  const first = app.generate();
  await field(page, 'Code from the app').fill(first);
  await expectNoSidewaysScroll(page);
  await press(page, 'Turn on');
  return { app, first, recoveryCodes: await saveRecoveryCodes(page) };
}

test.beforeEach(({ expectedErrors }) => void expectedErrors.push(FAILED_REQUEST));

test('an authenticator code and a recovery code each sign in once', async ({ page, member }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('/profile');
  const { app, first, recoveryCodes } = await addAuthenticator(page, PASSWORD);
  await expect(region(page, 'Second Factor')).toContainText('10 left');
  await signOut(page);

  await page.goto('/history');
  await signInOnPage(page, member.email);
  await field(page, 'Authenticator code').fill(first);
  await press(page, 'Verify');
  await expect(page.getByRole('main').getByRole('alert')).toContainText('already used');
  await expectAccessible(page);
  await page.keyboard.type(app.generate({ timestamp: Date.now() + 30_000 }));
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/history');

  await signOut(page);
  await signInOnPage(page, member.email);
  await press(page, 'Use a recovery code');
  await field(page, 'Recovery code').fill(recoveryCodes[0]!);
  await press(page, 'Verify');
  await expect(page).toHaveURL('/dashboard');
});

test('a passkey is added, signs in, and is removed', async ({ page, context, demo }) => {
  const browser = await context.newCDPSession(page);
  await browser.send('WebAuthn.enable');
  const { authenticatorId } = await browser.send('WebAuthn.addVirtualAuthenticator', {
    options: {
      protocol: 'ctap2',
      transport: 'internal',
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    },
  });
  const { email } = await createAccount(demo);
  // Browsers give no passkey to a numeric address.
  await page.goto(`${demo.url.replace('127.0.0.1', 'localhost')}/profile`);
  await signInOnPage(page, email);
  const add = async () => {
    await press(page, 'Add a passkey');
    await field(page, 'Password').fill(PASSWORD);
    await press(page, 'Continue');
  };
  await add();
  await saveRecoveryCodes(page);
  await add();
  await expect(page.getByRole('dialog')).toContainText('already holds a passkey');
  await press(page, 'Cancel');

  await signOut(page);
  await signInOnPage(page, email);
  await browser.send('WebAuthn.setResponseOverrideBits', {
    authenticatorId,
    isBogusSignature: true,
  });
  await press(page, 'Use my passkey');
  await expect(page.getByRole('main').getByRole('alert')).toContainText('was not accepted');
  await browser.send('WebAuthn.setResponseOverrideBits', { authenticatorId });
  await press(page, 'Use my passkey');
  await expect(page).toHaveURL(/\/dashboard$/);

  await page.goto(page.url().replace('dashboard', 'profile'));
  await expect(region(page, 'Second Factor')).toContainText(/Passkey: My device.*last used/);
  await press(page, 'Remove My device');
  await field(page, 'Password').fill(PASSWORD);
  await press(page, 'Remove');
  await expect(region(page, 'Second Factor')).toContainText('Off');
  await signInByApi(demo, email);
});

test('a member signs a device out, moves to a new address, and is told why a sign-in ended', async ({
  page,
  demo,
  member,
}) => {
  const phone = await signInByApi(demo, member.email);
  await page.goto('/profile');
  const devices = region(page, 'Signed-in Devices').getByRole('listitem');
  await expect(devices).toHaveCount(3);
  await devices.nth(1).getByRole('button').click();
  await expect(devices).toHaveCount(2);
  await expect(phone.call('GET /auth/me')).rejects.toThrow('401');

  const email = newEmail();
  await press(page, 'Change e-mail');
  await field(page, 'New Email').fill(email);
  await field(page, 'Password').fill(PASSWORD);
  await press(page, 'Send code');
  await field(page, 'OTP').fill(await codeFor(demo.dataDir, email));
  await page.keyboard.press('Enter');
  await expect(region(page, 'Personal Information')).toContainText(email);
  await expect(devices).toHaveCount(1);
  await expectAccessible(page);

  await (await signInByApi(demo, email)).call('DELETE /auth/devices/others');
  await page.reload();
  await expect(page.getByRole('main').getByRole('status')).toContainText('You were signed out');
  await signInOnPage(page, email);
  await expect(page).toHaveURL('/profile');
});

test("a stranger's guesses stop neither this browser nor the link in the reset mail", async ({
  page,
  demo,
}) => {
  const { email } = await createAccount(demo);
  await page.goto('/signin');
  await signInOnPage(page, email);
  await signOut(page);
  await callApi(demo, 'POST /auth/auth/request-otp', { email, purpose: 'reset' });
  const otp = (await codeFor(demo.dataDir, email, 2)) === '000000' ? '000001' : '000000';
  const guess = { email, otp, password: 'a guess', new_password: 'a guess' };
  await Promise.allSettled([
    ...Array.from({ length: 10 }, () => callApi(demo, 'POST /auth/login', guess)),
    ...Array.from({ length: 5 }, () => callApi(demo, 'PUT /auth/reset/password', guess)),
  ]);
  await expect(signInByApi(demo, email)).rejects.toThrow('429');
  await signInOnPage(page, email);
  await expect(page).toHaveURL('/dashboard');

  const link = /http\S+/.exec((await mailTo(demo.dataDir, email)).at(-1)?.text ?? '')![0];
  await page.goto(link);
  await field(page, 'New Password').fill('another-one');
  await field(page, 'Confirm Password').fill('another-one');
  await expectAccessible(page);
  await press(page, 'Submit');
  await page.getByRole('alertdialog', { name: 'Password changed!' }).getByRole('button').click();
  await expect(page).toHaveURL('/signin');
  await expect(field(page, 'Email')).toHaveValue(email);
  await page.goto(link);
  await expect(page.getByRole('main')).toContainText('It has already set your password');
  await signInByApi(demo, email, 'another-one');
});

testAlone(
  'an owner requires a second factor, and staff without one are led to add it',
  async ({ page, site: demo }) => {
    const owner = await signInByApi(demo, DEMO_ACCOUNTS.admin.email, DEMO_PASSWORD);
    const helper = await createAccount(demo, { trial: false });
    await owner.call('POST /admin/staff', { email: helper.email, role: 'support' });
    const openAs = (account: { token: string }, path: string) =>
      holdToken(page, account).then(() => page.goto(path));
    await openAs(owner, '/admin/staff');
    await page.getByRole('link', { name: 'Add mine in Profile' }).click();
    await addAuthenticator(page, DEMO_PASSWORD);
    await page.goBack();
    await press(page, 'Require it of staff');
    await expect(region(page, 'Second factor')).toContainText(/closed to these.*trader-/);

    await openAs(helper, '/admin/dashboard');
    await expect(page.getByRole('alert')).toContainText('The console needs a second factor');
    await addAuthenticator(page, PASSWORD);
    await expect(page.getByText('The console needs a second factor')).toBeHidden();
    await helper.call('GET /auth/users-list');

    await openAs(owner, `/admin/member?email=${helper.email}`);
    await press(page, 'Remove second factor');
    await field(page, 'Reason').fill('Lost the phone');
    await page.keyboard.press('Enter');
    await expect(toastWith(page, 'The second factor is removed')).toBeVisible();
  },
);
