import type { Page } from '@playwright/test';
import {
  holdToken,
  newEmail,
  PASSWORD,
  signInByApi,
  signInOnPage,
  createAccount,
  type Account,
} from './support/accounts.ts';
import { expect, FAILED_REQUEST, test, toastWith } from './support/fixtures.ts';
import { codeFor, mailTo } from './support/mailbox.ts';
import { MONDAY, storedMarks, trackerOn } from './support/tracker.ts';
import { fetchedLanguages, languageSwitch, LOCALES, switchTo, wordsIn } from './support/words.ts';

const [en, pt] = [wordsIn('en'), wordsIn('pt-BR')];

const expectLanguage = (page: Page, code: string) =>
  expect(page.locator('html')).toHaveAttribute('lang', code);
const storedLanguage = (account: Account) => async () =>
  (await account.call('GET /auth/me')).data.language;

for (const { code } of LOCALES) {
  test.describe(`with a browser in ${code}`, () => {
    test.use({ locale: code });

    test('a newcomer goes from Home to a marked trade, and fetches no other language', async ({
      page,
      demo,
    }) => {
      const word = wordsIn(code);
      const [email, tracker, fetched] = [newEmail(), trackerOn(page), fetchedLanguages(page)];
      const fill = (id: string, text: string) =>
        page.getByLabel(word(id), { exact: true }).fill(text);
      const sent = new Set<string | undefined>();
      page.on('request', (request) => {
        if (request.url().includes('/api/')) sent.add(request.headers()['x-language']);
      });

      await page.goto('/');
      await expect(page).toHaveTitle(
        word('web.routing:tabTitle', { page: word('web.routing:homeTitle'), site: 'S.O' }),
      );
      const manifest = await page.request.get(
        (await page.locator('link[rel=manifest]').getAttribute('href'))!,
      );
      expect(await manifest.json()).toMatchObject({
        lang: code,
        description: word('web.shell:appDescription'),
      });
      await page
        .getByRole('link', { name: word('web.site:signUp'), exact: true })
        .first()
        .click();
      await fill('web.account:firstName', 'Ana');
      await fill('web.account:lastName', 'Souza');
      await fill('web.account:email', email);
      await fill('web.account:password', PASSWORD);
      await fill('web.account:confirmPassword', PASSWORD);
      await tracker.button(word('web.auth:signUp')).click();
      await tracker.button(word('web.auth:continue')).click();

      const otp = await codeFor(demo.dataDir, email);
      const [mail] = await mailTo(demo.dataDir, email);
      expect(mail?.subject).toBe(
        word('server.accounts:codeSubject', { purpose: 'other', code: otp, site: 'S.O' }),
      );
      await page.getByLabel(word('web.auth:code')).fill(otp);
      await tracker.button(word('web.auth:verify')).click();
      await page
        .getByRole('dialog', { name: word('web.plans:pickerTitle') })
        .getByRole('article')
        .filter({ hasText: word('ui.display:freeDays', { days: 7 }) })
        .getByRole('button', { name: word('ui.display:choosePlan') })
        .click();
      await page.getByRole('link', { name: word('web.payment:dashboard') }).click();
      await expect(page).toHaveURL(/\/dashboard/);

      await page.goto(`/dashboard?date=${MONDAY}`);
      await page
        .getByRole('combobox', { name: word('kit.settings:label.mode'), exact: true })
        .click();
      await page.getByRole('option').nth(1).click();
      const written = new Intl.NumberFormat(code, { useGrouping: true });
      const plan = { init_balance: 2000, target: 50, broker_percent: 80, m_multiplier: 2.25 };
      for (const [name, value] of Object.entries(plan))
        await tracker.field(word(`kit.settings:label.${name}`)).fill(written.format(value));
      await tracker.press(word('kit.plan:calculate'));
      await tracker.press(word('kit.day:complete'));
      await expect(page.getByText(word('kit.sync:saved'), { exact: true })).toBeVisible();

      const account = await signInByApi(demo, email);
      await expect.poll(() => storedMarks(account)).toBe('w');
      const day = await account.call(`GET /tracker/get/day/session?date=${MONDAY}`);
      expect(day.data).toMatchObject({ init_balance: '2000.00', m_multiplier: '2.25' });
      expect(await storedLanguage(account)()).toBe(code);
      expect([[...fetched], [...sent]]).toEqual([[code], [code]]);
    });
  });
}

test('a choice outlasts the visit, reaches an idle tab, and spares a tab in use until it moves on', async ({
  page,
  context,
}) => {
  const [idle, busy] = [await context.newPage(), await context.newPage()];
  await idle.goto('/about');
  await busy.goto('/signin');
  await busy.getByLabel('Email').fill('half@typed');
  await page.goto('/');
  await switchTo(page, 'es');

  await expectLanguage(idle, 'es');
  await expect(busy.getByLabel('Email')).toHaveValue('half@typed');
  await busy.getByRole('link', { name: /Sign up/i }).click();
  await expectLanguage(busy, 'es');

  const later = await context.newPage();
  const fetched = fetchedLanguages(later);
  await later.goto('/pricing');
  await expect(languageSwitch(later)).toHaveValue('es');
  expect([...fetched]).toEqual(['es']);
});

test('a switch asks nothing about a typed plan, which it keeps', async ({ page, member }) => {
  await page.goto(`/dashboard?date=${MONDAY}`);
  const balance = page.locator('[data-setting=init_balance] input');
  await balance.fill('250');
  await switchTo(page, 'es');
  await expect(balance).toHaveValue('250,00');
  await expect.poll(storedLanguage(member)).toBe('es');
});

test('a switch asks before it loses typed text, and says when there is no network', async ({
  page,
  context,
  expectedErrors,
}) => {
  expectedErrors.push(FAILED_REQUEST);
  await page.goto('/signup');
  await page.getByLabel('First Name').fill('Ana');
  await languageSwitch(page).selectOption('pt-BR');
  await page.getByRole('button', { name: en('web.language:askCancel') }).click();
  await expect(page.getByLabel('First Name')).toHaveValue('Ana');

  await context.setOffline(true);
  await languageSwitch(page).selectOption('pt-BR');
  await expect(toastWith(page, en('web.language:noNetwork'))).toBeVisible();
  await expect(languageSwitch(page)).toHaveValue('en');

  await context.setOffline(false);
  await languageSwitch(page).selectOption('pt-BR');
  await page.getByRole('button', { name: en('web.language:askConfirm') }).click();
  await expect(page.getByLabel(pt('web.account:firstName'), { exact: true })).toBeVisible();
});

test('a member who never chose gets the language they use, and a choice in Profile follows them', async ({
  page,
  member,
  otherDevice,
}) => {
  // Not the page's title, which is the same word in Spanish.
  const inPortuguese = (device: Page) =>
    device.getByRole('button', { name: pt('web.profile:changePassword') });
  await page.goto('/profile');
  await expect.poll(storedLanguage(member)).toBe('en');
  await page.getByRole('main').getByRole('combobox', { name: 'Language' }).selectOption('pt-BR');
  await expect(inPortuguese(page)).toBeVisible();
  expect(await storedLanguage(member)()).toBe('pt-BR');

  const phone = await otherDevice({ locale: 'es' });
  await holdToken(phone, member);
  await phone.goto('/profile');
  await expect(inPortuguese(phone)).toBeVisible();
});

test('a choice made just before signing in replaces the one stored with the user', async ({
  page,
  demo,
}) => {
  const member = await createAccount(demo);
  await member.call('POST /profile/language', { language: 'es' });
  await page.goto('/signin');
  await switchTo(page, 'pt-BR');
  await switchTo(page, 'en');
  await signInOnPage(page, member.email);
  await expect.poll(storedLanguage(member)).toBe('en');
  await expectLanguage(page, 'en');
});

test.describe('on a host that gives everyone the English page', () => {
  test.use({ locale: 'es-MX' });
  test.beforeEach(({ page, demo }) =>
    page.route('/', async (route) =>
      route.fulfill({ response: await route.fetch({ url: `${demo.url}/index.html` }) }),
    ),
  );

  test("the app starts in the browser's language, with its region's numbers", async ({ page }) => {
    const asked = page.waitForRequest('**/api/site');
    await page.goto('/');
    await expect(
      page.getByRole('link', { name: wordsIn('es')('web.site:signUp') }).first(),
    ).toBeVisible();
    await expectLanguage(page, 'es');
    await expect(page.getByRole('main')).toContainText('2,003.60');
    expect((await asked).headers()['x-language']).toBe('es-MX');
  });

  test('it starts in English if that language cannot be fetched, and tries only once more', async ({
    page,
    expectedErrors,
  }) => {
    expectedErrors.push(FAILED_REQUEST);
    await page.route('/assets/es/**', (route) => route.abort());
    let loads = 0;
    page.on('domcontentloaded', () => (loads += 1));
    await page.goto('/', { waitUntil: 'commit' });
    await expect.poll(() => loads).toBe(2);
    await expect(languageSwitch(page)).toHaveValue('en');
    await page.waitForLoadState('networkidle');
    expect(loads).toBe(2);
  });
});
