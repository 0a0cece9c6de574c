import type { Page } from '@playwright/test';
import { callApi, createAccount, newEmail, PASSWORD, signInOnPage } from './support/accounts.ts';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  FAILED_REQUEST,
  test,
  toastWith,
} from './support/fixtures.ts';
import { codeFor } from './support/mailbox.ts';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const alerts = (page: Page) => page.getByRole('main').getByRole('alert');
const stored = (page: Page, key: string) =>
  page.evaluate((name) => localStorage.getItem(name), key);

async function fill(page: Page, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values))
    await page.getByLabel(label, { exact: true }).fill(value);
}

async function signUp(page: Page, email: string, firstName = 'Sample') {
  await page.goto('/signup');
  await fill(page, {
    'First Name': firstName,
    'Last Name': 'Trader',
    Email: email,
    Password: PASSWORD,
    'Confirm Password': PASSWORD,
  });
  await press(page, 'Sign Up');
}

test.beforeEach(({ expectedErrors }) => void expectedErrors.push(FAILED_REQUEST));

for (const theme of ['light', 'dark']) {
  test(`every account screen is accessible on a phone in the ${theme} theme`, async ({
    page,
    expectedErrors,
  }) => {
    expectedErrors.length = 0;
    await page.setViewportSize({ width: 360, height: 740 });
    await page.addInitScript((value) => {
      localStorage.setItem('theme', value);
      localStorage.setItem('userEmail', 'someone@example.com');
    }, theme);
    for (const path of [
      '/signin',
      '/signup',
      '/reset-password',
      '/otp-verify',
      '/otp',
      '/change-password',
    ]) {
      await page.goto(path);
      await page.locator('form').waitFor();
      await expect(page).toHaveURL(path);
      await expectAccessible(page);
      await expectNoSidewaysScroll(page);
    }
  });
}

test('sign-up names each fault of the form', async ({ page }) => {
  await page.goto('/signup');
  await press(page, 'Sign Up');
  await expect(alerts(page)).toHaveText([
    'First Name is required.',
    'Email is required.',
    'Password is required.',
    'Confirm Password is required.',
  ]);

  await fill(page, {
    'First Name': 'R2D2',
    'Last Name': 'x',
    Email: 'nobody',
    Password: '12345',
    'Confirm Password': '54321',
  });
  await expect(alerts(page)).toHaveText([
    'First Name must contain only letters.',
    'Password must be at least 6 characters.',
    'Passwords do not match.',
  ]);

  await fill(page, {
    'First Name': 'Anne-Marie José',
    Password: PASSWORD,
    'Confirm Password': PASSWORD,
  });
  await press(page, 'Sign Up');
  await expect(alerts(page)).toHaveText([/^Email must be a valid address/]);
});

test('a registered address is sent to sign in', async ({ page, demo }) => {
  const { email } = await createAccount(demo);
  await signUp(page, email.toUpperCase());
  const dialog = page.getByRole('alertdialog', { name: 'Registration Failed' });
  await expect(dialog).toContainText(
    'Your email is already registered. Please sign in or reset your password.',
  );
  await dialog.getByRole('button', { name: 'Sign In' }).click();
  await expect(page).toHaveURL('/signin');
});

test('a sign-up that fails keeps what was typed', async ({ page }) => {
  await page.route('**/api/auth/register/request-otp', (route) =>
    route.fulfill({ status: 502, body: 'Bad gateway' }),
  );
  await signUp(page, newEmail(), 'Søren');
  await expect(alerts(page)).toHaveText('Signup failed. Try again.');
  await expect(page.getByLabel('First Name')).toHaveValue('Søren');
});

test('a code is refused when short, wrong or old, and can be sent again', async ({
  page,
  context,
  demo,
  serverClock,
}) => {
  const email = newEmail();
  await page.clock.install();
  await signUp(page, email.toUpperCase());
  await expect(page.getByRole('alertdialog', { name: 'Check your e-mail' })).toBeVisible();
  await press(page, 'Continue');
  await expect(page).toHaveURL('/otp-verify');
  const first = await codeFor(demo.dataDir, email);

  const tryCode = async (code: string, message: string) => {
    await page.getByLabel('OTP').fill(code);
    await press(page, 'Verify');
    await expect(alerts(page)).toHaveText(message);
  };
  await tryCode('123', 'Please enter the 6-digit OTP.');
  await tryCode(
    first === '000000' ? '111111' : '000000',
    'OTP verification failed. Please try again.',
  );
  serverClock.advance(11 * 60_000);
  await tryCode(first, 'OTP expired. Please request a new one.');

  await page.route('**/api/auth/auth/request-otp', (route) => route.abort(), { times: 1 });
  await press(page, 'Resend');
  await expect(toastWith(page, 'Resend OTP failed. Please try again.')).toBeVisible();
  await press(page, 'Resend');
  await expect(toastWith(page, 'OTP resent successfully!')).toBeVisible();
  await expect(page.getByRole('button', { name: /Resend in [456]\ds/ })).toBeDisabled();
  await page.clock.fastForward(60_000);
  await expect(page.getByRole('button', { name: 'Resend', exact: true })).toBeEnabled();

  const second = await codeFor(demo.dataDir, email, 2);
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate(
    (text) => navigator.clipboard.writeText(text),
    `${second.slice(0, 3)} ${second.slice(3)}`,
  );
  await page.getByLabel('OTP').focus();
  await page.keyboard.press('ControlOrMeta+V');
  await expect(page.getByLabel('OTP')).toHaveValue(second);
  await press(page, 'Verify');
  await expect(page.getByRole('dialog', { name: 'Choose Your Plan' })).toBeVisible();
  await expect(toastWith(page, 'OTP verified successfully!')).toBeVisible();
});

test('a sign-up survives Back, a second try, a mistyped code and a lost reply', async ({
  page,
  demo,
}) => {
  const email = newEmail();
  await page.goto('/profile');
  await page.getByRole('link', { name: 'Sign Up' }).click();
  const typed = { 'First Name': 'Sukarti', Email: email, Password: PASSWORD };
  await fill(page, { ...typed, 'Confirm Password': PASSWORD });
  await press(page, 'Sign Up');
  await press(page, 'Continue');
  await page.getByLabel('OTP').waitFor();
  await page.goBack();
  for (const [label, value] of Object.entries(typed)) {
    await expect(page.getByLabel(label, { exact: true })).toHaveValue(value);
  }
  await press(page, 'Sign Up');
  await press(page, 'Continue');

  const code = await codeFor(demo.dataDir, email);
  await page.getByLabel('OTP').pressSequentially('000000341989');
  await expect(page.getByLabel('OTP')).toHaveValue('341989');
  for (const digit of code) await page.keyboard.insertText('۰۱۲۳۴۵۶۷۸۹'.charAt(Number(digit)));
  await expect(page.getByLabel('OTP')).toHaveValue(code);
  await page.route('**/api/auth/register', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await press(page, 'Verify');
  await expect(alerts(page)).toContainText('Network error');
  await press(page, 'Verify');
  await expect(toastWith(page, 'Already confirmed, sign in')).toBeVisible();
  expect(await stored(page, 'token')).toBeNull();

  // As a password manager may do it, with no event.
  await expect(page.getByLabel('Email')).toHaveValue(email);
  await page.getByLabel('Password', { exact: true }).evaluate((input: HTMLInputElement, value) => {
    input.value = value;
  }, PASSWORD);
  await press(page, 'Sign In');
  await expect(page).toHaveURL('/profile');
  const { db } = demo.server.services;
  const account = db.selectFrom('users').select('terms_version').where('email', '=', email);
  expect(await account.execute()).toEqual([{ terms_version: 1 }]);
});

test('a guest who chooses a plan and signs up carries on with it', async ({ page, demo }) => {
  const email = newEmail();
  await page.goto('/pricing');
  await page
    .getByRole('article')
    .filter({ hasText: '$49.00' })
    .getByRole('button', { name: 'Choose' })
    .click();
  await expect(page).toHaveURL('/signup');
  await signUp(page, email, 'Md. Rafi');
  await press(page, 'Continue');
  await page.getByLabel('OTP').fill(await codeFor(demo.dataDir, email));
  await press(page, 'Verify');
  await expect(page).toHaveURL('/pricing?plan=monthly');
});

test('the code pages lead to sign in when no address is waiting for one', async ({ page }) => {
  for (const path of ['/otp-verify', '/otp', '/change-password']) {
    await page.goto(path);
    await expect(page).toHaveURL('/signin');
  }
});

test('signing in before confirming leads to the code', async ({ page, demo }) => {
  const email = newEmail();
  await callApi(demo, 'POST /auth/register/request-otp', {
    email,
    password: PASSWORD,
    first_name: 'Sample',
    last_name: 'Trader',
  });
  await page.goto('/signin');
  await signInOnPage(page, email);
  await page.getByLabel('OTP').fill(await codeFor(demo.dataDir, email));
  await press(page, 'Verify');
  await expect(toastWith(page, 'OTP verified successfully!')).toBeVisible();
});

test('sign-in says what went wrong, then opens the tracker', async ({ page, demo }) => {
  const { email } = await createAccount(demo);
  await page.goto('/signin');
  await press(page, 'Sign In');
  await expect(alerts(page)).toHaveText(['Email is required.', 'Password is required.']);

  await signInOnPage(page, email, 'not-the-password');
  await expect(toastWith(page, 'Login failed')).toBeVisible();
  await expect(alerts(page)).toHaveText(/password/i);

  for (const [json, message] of [
    [{}, 'Invalid credentials'],
    [{ data: {} }, 'Access token is missing'],
  ] as const) {
    await page.route('**/api/auth/login', (route) => route.fulfill({ json }), { times: 1 });
    await signInOnPage(page, email);
    await expect(alerts(page)).toHaveText(message);
  }

  await signInOnPage(page, ` ${email.toUpperCase()} `);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('S.O Tracker');
  expect(JSON.parse((await stored(page, 'user'))!)).toMatchObject({
    email,
    access_token: await stored(page, 'token'),
  });
});

test('without a plan, the picker opens over sign-in and closes onto Pricing', async ({
  page,
  demo,
}) => {
  const { email } = await createAccount(demo, { trial: false });
  await page.goto('/signin');
  await page.route('**/api/payment/stripe/products', (route) => route.fulfill({ status: 404 }), {
    times: 1,
  });
  await signInOnPage(page, email);
  await expect(toastWith(page, 'Welcome, Sample!')).toBeVisible();
  const picker = page.getByRole('dialog', { name: 'Choose Your Plan' });
  await picker.getByRole('button', { name: 'Retry' }).click();
  await expect(picker.getByRole('article')).toHaveText([
    /FREE 7 Days\$0\.00/,
    /\$49\.00/,
    /HOT SALE\$89\.00/,
    /\$129\.00/,
  ]);
  await expectAccessible(page);
  await expect(page).toHaveURL('/signin');
  expect([Boolean(await stored(page, 'token')), await stored(page, 'user')]).toEqual([true, null]);

  await page.keyboard.press('Escape');
  await expect(page).toHaveURL('/pricing');
});

test('a forgotten password is replaced with a mailed code', async ({ page, demo }) => {
  const { email } = await createAccount(demo);
  await page.goto('/signin');
  await page.getByRole('link', { name: 'Forgot password?' }).click();
  await press(page, 'Submit');
  await expect(alerts(page)).toHaveText('Email is required.');
  await fill(page, { Email: email.toUpperCase() });
  await page.route('**/api/auth/auth/request-otp', (route) => route.fulfill({ status: 502 }), {
    times: 1,
  });
  await press(page, 'Submit');
  await expect(alerts(page)).toHaveText('Failed to send reset link');
  await press(page, 'Submit');
  await expect(page.getByRole('alertdialog', { name: 'Check your e-mail' })).toContainText(
    'If it has an account, a code is on its way.',
  );
  await press(page, 'Continue');
  await page.getByRole('link', { name: 'Change it' }).click();
  await expect(page.getByLabel('Email')).toHaveValue(email.toUpperCase());
  await press(page, 'Submit');
  await expect(alerts(page)).toContainText('A code was just sent');
  await page.getByRole('link', { name: 'Enter the code that I have' }).click();

  await fill(page, { OTP: '12', 'Confirm Password': 'x' });
  await press(page, 'Submit');
  await expect(alerts(page)).toHaveText([
    'OTP must be 6 digits.',
    'New password is required.',
    'Passwords do not match.',
  ]);
  await fill(page, {
    OTP: await codeFor(demo.dataDir, email, 2),
    'New Password': 'another-one',
    'Confirm Password': 'another-one',
  });
  await page.route('**/api/auth/reset/password', (route) => route.fulfill({ status: 502 }), {
    times: 1,
  });
  await press(page, 'Submit');
  await expect(toastWith(page, 'Failed to reset password.')).toBeVisible();
  await press(page, 'Submit');
  await expect(toastWith(page, 'Password changed successfully!')).toBeVisible();
  await page.getByRole('alertdialog', { name: 'Password changed!' }).getByRole('button').click();
  await expect(page).toHaveURL('/signin');

  await signInOnPage(page, email, 'another-one');
  await expect(page).toHaveURL('/dashboard');
});
