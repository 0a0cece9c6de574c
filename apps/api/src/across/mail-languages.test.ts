import { expect, test } from 'vitest';
import { englishIn, PSEUDO } from '../../test/pseudo-language.ts';
import { startPushStandIn } from '../../test/push-stand-in.ts';
import { deskOf } from '../../test/test-desk.ts';
import { testGate } from '../../test/test-gate.ts';
import {
  ADMIN,
  PASSWORD,
  testServer,
  type Client,
  type TestServer,
} from '../../test/test-server.ts';
import { renewingShop, testShop } from '../../test/test-shop.ts';
import { addLocale } from '../platform/runtime/languages.ts';
import { DAY } from '../platform/runtime/time.ts';
import { readLanguages, storeLanguages } from '../platform/site/languages.ts';

/** What the test's people typed, names, and the months, which Intl writes. */
const NOT_OURS = ['Sample', 'Hello', 'Club', 'Pix', 'S.O Tracker', 'May', 'Jun', 'Jul', 'Aug'];

const choose = (client: Client, language = PSEUDO) =>
  client.post('/profile/language', { language });

/** The English words in each mail that an address has had. */
async function englishMailedTo(api: TestServer, address: string) {
  await api.jobs.bulkMail.run();
  return (await api.mails())
    .filter(({ to }) => to?.[0]?.address === address)
    .map(({ subject, text }) => englishIn(`${subject} ${text}`, NOT_OURS).join(' '));
}

const translated = (count: number) => Array.from({ length: count }, () => '');

test("a sign-up keeps its request's language, and later mail follows that and no other request", async () => {
  const api = await testServer();
  const [guest, email] = [api.clientFor(undefined, PSEUDO), 'new@example.com'];
  await guest.post('/auth/register/request-otp', {
    first_name: 'Sample',
    email,
    password: PASSWORD,
  });
  const confirmed = await api.guest.post('/auth/register', { email, otp: await api.lastCode() });
  expect(confirmed.data.language).toBe(PSEUDO);

  const stranger = api.clientFor(undefined, 'en');
  await stranger.post('/auth/auth/request-otp', { email });
  await stranger.put('/auth/reset/password', {
    email,
    otp: await api.lastCode(),
    new_password: PASSWORD,
  });
  expect(await englishMailedTo(api, email)).toEqual(translated(3));
});

test('one who has chosen no language is written to as their own request asks', async () => {
  const { api, stripe, buyer, deliver } = await testShop();
  const [own, admin] = [api.clientFor(buyer.token, PSEUDO), await api.user(ADMIN)];
  await own.put('/auth/change/password', { old_password: PASSWORD, new_password: PASSWORD });
  await api.clientFor(undefined, PSEUDO).post('/auth/auth/request-otp', { email: buyer.email });
  for (const outcome of ['bounce', 'pay'] as const) {
    const { data } = await own.post('/payment/create-checkout-session', { plan_id: 'monthly' });
    await deliver(stripe.checkoutAt(data.checkout_url)[outcome]());
  }
  await admin.post('/admin/payment-methods', { name: 'Pix', instructions: '', address: 'Pix' });
  const [{ id: method_id }] = (await admin.get('/admin/payment-methods')).data;
  for (const verdict of ['approve', 'refuse']) {
    const claim = { plan_id: 'monthly', method_id, reference: `${verdict}-1` };
    const { id } = (await own.post('/payment/claims', claim)).data;
    await admin.post(`/admin/claims/${verdict}`, { id, reason: 'Hello' });
  }
  await own.post('/auth/contact-us', { name: 'Sample', email: buyer.email, message: 'Hello' });
  const [{ id }] = (await admin.get('/admin/inbox')).data;
  await admin.post('/admin/inbox/reply', { id, text: 'Hello' });
  // Or the code would go ahead of the answer, and not be the last mail.
  await api.mails();
  await own.post('/auth/email/request-otp', { email: 'next@example.com', password: PASSWORD });
  await own.put('/auth/email', { email: 'next@example.com', otp: await api.lastCode() });

  expect(await englishMailedTo(api, buyer.email)).toEqual(translated(8));
  expect(await englishMailedTo(api, 'next@example.com')).toEqual(translated(1));
  expect((await buyer.me()).language).toBeNull();
  const toStaff = await englishMailedTo(api, 'support@example.com');
  expect(toStaff.map((words) => words !== '')).toEqual([true, true, true]);
});

test("mail that staff, Stripe or the clock cause is in each recipient's language", async () => {
  const { api, buyer, admin, subscribe, deliverAll } = await renewingShop();
  const [reader, other] = [await api.member(), await api.member()];
  for (const client of [buyer, reader, admin]) await choose(client);
  const life = await subscribe();
  const actor = api.clientFor(admin.token, PSEUDO);
  const announcement = {
    id: 'one',
    title: 'Hello',
    message: 'Hello',
    audience: 'all',
    by_mail: true,
  };
  await actor.post('/admin/announcements', announcement);
  await api.jobs.announcements.run();
  for (const [index, { email }] of [reader, other].entries()) {
    await actor.post('/admin/users/grant', {
      email,
      days: 1,
      reference: `tx-${index}`,
      amount: '5',
    });
    await actor.post('/admin/move-in', {
      members: [{ first_name: 'Sample', email, days_left: 1 }],
    });
  }
  await api.guest.post('/auth/contact-us', {
    name: 'Sample',
    email: other.email,
    message: 'Hello',
  });
  await api.jobs.bulkMail.run();
  for (const days of [7, 3]) {
    api.wait(days * DAY);
    await api.jobs.reminders.run();
    await api.mails();
  }
  api.wait(20 * DAY);
  await deliverAll(life.failRenewal());

  expect(await englishMailedTo(api, buyer.email)).toEqual(translated(3));
  expect(await englishMailedTo(api, reader.email)).toEqual(translated(5));
  expect(await englishMailedTo(api, 'support@example.com')).toEqual(translated(1));
  const toOther = await englishMailedTo(api, other.email);
  expect(toOther.map((words) => words !== '')).toEqual([true, true, true, true, true]);
});

test.each([
  ['pt-BR', '12.500,50', /18 de mai/],
  ['es', '12.500,50', /18 (de )?may/],
  ['es-MX', '12,500.50', /18 (de )?may/],
])('a receipt in %s writes %s, and the date as they do', async (language, amount, date) => {
  const api = await testServer();
  const [admin, buyer] = [await api.user(ADMIN), await api.user()];
  await choose(buyer, language);
  await admin.post('/admin/users/grant', {
    email: buyer.email,
    days: 30,
    reference: 'tx-1',
    amount: '12500.5',
  });
  const [receipt] = await api.mails();
  expect(receipt?.text).toContain(amount);
  expect(receipt?.text).toMatch(date);
});

test("an invitation is in the channel's language, since its reader has chosen none", async () => {
  const api = await testServer();
  const [admin, email] = [await api.user(ADMIN), 'moved@example.com'];
  await storeLanguages(api.db, { ...(await readLanguages(api.db)), channel: PSEUDO });
  await admin.post('/admin/move-in', { members: [{ first_name: 'Sample', email, days_left: 9 }] });
  expect(await englishMailedTo(api, email)).toEqual(translated(1));
});

test('a mail says which language it is in, and which way it is read', async () => {
  addLocale({ code: 'ar', direction: 'rtl' });
  const api = await testServer();
  const admin = await api.user(ADMIN);
  await admin.put('/admin/brand/accent', { accent: '#0a7d5c' });
  await api.clientFor(undefined, 'ar').post('/auth/auth/request-otp', { email: ADMIN });
  const [mail] = await api.mails();
  expect(mail?.html).toMatch(/^<div lang="ar" dir="rtl"/);
  expect(mail?.headers).toContainEqual(
    expect.objectContaining({ key: 'content-language', value: 'ar' }),
  );
});

test("Stripe's pages follow the screen, and a switch of language leaves one page to pay on", async () => {
  const { api, stripe, buyer, subscribe } = await renewingShop();
  const open = async (language?: string) => {
    const client = api.clientFor(buyer.token, language);
    const { data } = await client.post('/payment/create-checkout-session', { plan_id: 'monthly' });
    return stripe.checkoutAt(data.checkout_url);
  };
  const pages = [await open(), await open('pt'), await open('es'), await open('es-MX')];
  const twice = await Promise.all([open(PSEUDO), open(PSEUDO)]);
  expect(
    [...pages, ...twice].map(({ params, session }) => [params.locale, session.status]),
  ).toEqual([
    [undefined, 'expired'],
    ['pt-BR', 'expired'],
    ['es', 'expired'],
    ['es-419', 'expired'],
    ['en', 'open'],
    ['en', 'open'],
  ]);
  expect(twice[0].session.id).toBe(twice[1].session.id);
  expect(
    englishIn(twice[0].params['line_items[0][price_data][product_data][name]'] ?? 'none'),
  ).toEqual([]);

  await subscribe();
  await buyer.post('/payment/portal');
  await choose(buyer, 'es');
  await buyer.post('/payment/portal');
  await api.clientFor(buyer.token, 'pt-BR').post('/payment/portal');
  expect(stripe.portalLocales).toEqual([undefined, 'es', 'pt-BR']);
});

test("the bot writes in a member's language, and to a stranger in that of their Telegram", async () => {
  const { api, telegram, link, ask, after, settle } = await testGate();
  const member = await api.member();
  await choose(member);
  const person = await ask(await link(member, telegram.person('es')));
  await after(8 * DAY);
  expect(person.messages.map((text) => englishIn(text))).toEqual([[], []]);

  const strangers = ['en', 'tlh', 'pt-br'].map((code) => telegram.person(code));
  for (const stranger of strangers) await stranger.send('Hello');
  await settle();
  const [english, unknown, portuguese] = strangers.map(({ messages }) => messages[0]);
  expect([english, unknown]).toEqual([expect.stringMatching(/^To join/), english]);
  expect(portuguese).toMatch(/canal/);
});

test("a push is in its member's language, or else in that of the page that subscribed", async () => {
  const api = await testServer();
  const service = await startPushStandIn(api.services);
  const subscribe = async (page?: string, chosen?: string) => {
    const [member, browser] = [await api.member(), service.browser()];
    await api.clientFor(member.token, page).post('/signals/push', browser.subscription);
    if (chosen) await choose(member, chosen);
    return browser;
  };
  const browsers = [await subscribe('en', PSEUDO), await subscribe(PSEUDO), await subscribe()];
  const desk = deskOf(api, api.clientFor((await api.user(ADMIN)).token, PSEUDO));
  await desk.publish({ entry_at: desk.inSeconds(60) });
  await api.jobs.pushes.run();
  await api.jobs.pushes.run();
  const english = browsers.map(({ shown }) =>
    shown.map(({ title, body }) => englishIn(`${title} ${body}`, NOT_OURS).length > 0),
  );
  expect(english).toEqual([[false], [false], [true]]);
});
