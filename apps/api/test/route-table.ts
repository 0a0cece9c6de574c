import { DEFAULT_SITE } from '../src/platform/site/site.ts';
import { seedClaimTargets } from './claim-targets.ts';
import { logoPictures } from './png.ts';
import { MONDAY, PASSWORD, PLAN, type TestServer } from './test-server.ts';

type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';

/** What each caller gets. The three on the staff have no plan. */
type Statuses = [
  guest: number,
  lapsed: number,
  member: number,
  owner: number,
  support: number,
  desk: number,
];

export interface RouteRow {
  method: Method;
  path: string;
  statuses: Statuses;
  /** A well-formed request that uses every field. */
  input?: Record<string, unknown>;
}

const everyone = (ok: number): Statuses => [ok, ok, ok, ok, ok, ok];
const signedIn = (ok: number): Statuses => [401, ok, ok, ok, ok, ok];
const members = (ok: number): Statuses => [401, 402, ok, ok, ok, ok];
const owners = (ok: number): Statuses => [401, 403, 403, ok, 403, 403];
const support = (ok: number): Statuses => [401, 403, 403, ok, ok, 403];
export const desk = (ok: number): Statuses => [401, 403, 403, ok, 403, ok];
export const staff = (ok: number): Statuses => [401, 403, 403, ok, ok, ok];
const ADMINS = owners(200);
const SUPPORT = support(200);

const email = 'nobody@example.com';
const names = { first_name: 'Sample', last_name: 'Trader' };
const account = { id: 'second', name: 'Practice', currency: 'BRL', kind: 'demo' };
const savedPlan = { account_id: 'main', id: 'one', name: 'Evening' };
const change = { ...MONDAY, revision: 'unseen', request_id: 'one' };

const row = (
  method: Method,
  path: string,
  statuses: Statuses,
  input?: RouteRow['input'],
): RouteRow => ({ method, path, statuses, input });

const target = { email: 'target@example.com' };
const reasoned = { ...target, reason: 'Sharing signals' };
const page = { page_number: '1', per_page: '5' };
const IN_JUNE = '2026-06-01T09:00:00Z';
const SIGNAL = {
  id: 'one',
  asset: 'EUR/USD',
  otc: true,
  direction: 'up',
  expiry_seconds: 60,
  gales: 1,
  payout: '85',
};
const wayToPay = { name: 'USDT', instructions: 'Use TRON', address: 'example' };
const paymentFilter = {
  search: 'a',
  from: '2026-05-01',
  to: '2026-05-31',
  plan: 'monthly',
  method: 'card',
  kind: 'payment',
};
const lecture = { section_id: 'one', title: 'Tour', link: '/a.mp4', duration: '4:05' };

/** What the admin's calls below act on. */
export async function seedRouteTargets(api: TestServer) {
  const { db, services } = api;
  await seedClaimTargets(api, (await api.member(target.email)).id);
  const message = { id: 'one', name: 'Sample', message: 'Hello', created_at: services.now() };
  await db
    .insertInto('contact_messages')
    .values({ ...message, ...target })
    .execute();
  const titled = (id: string, position: number) => ({ id, position, title: id });
  await db.insertInto('tutorial_sections').values(['one', 'two'].map(titled)).execute();
  const video = { section_id: 'one', link: '/a.mp4', seconds: 60 };
  await db
    .insertInto('lectures')
    .values(['a', 'b'].map((id, index) => ({ ...titled(id, index), ...video })))
    .execute();
}

export const ROUTE_TABLE = [
  row('GET', '/health', everyone(200)),
  row('GET', '/openapi.json', everyone(200)),
  row('GET', '/site', everyone(200)),
  row('GET', '/videos/welcome-video', everyone(200)),
  row('GET', '/videos/tutorials', members(200)),
  row('POST', '/auth/contact-us', everyone(200), { name: 'Sample', email, message: 'Hello' }),
  row('POST', '/auth/register/request-otp', everyone(400), {
    ...names,
    email: 'member@example.com',
    password: PASSWORD,
    terms_version: 1,
  }),
  row('POST', '/auth/register', everyone(400), { email, otp: '123456', attempt_id: 'one' }),
  row('POST', '/auth/auth/request-otp', everyone(200), {
    email,
    attempt_id: 'one',
    purpose: 'reset',
  }),
  row('PUT', '/auth/reset/password', everyone(400), {
    email: 'member@example.com',
    otp: '123456',
    new_password: PASSWORD,
  }),
  row('POST', '/auth/login', everyone(200), { email: 'member@example.com', password: PASSWORD }),
  row('POST', '/auth/login/code', everyone(400), { ticket: 'one', code: '123456' }),
  row('POST', '/auth/login/passkey', everyone(400), {
    ticket: 'one',
    credential: {
      id: 'AA',
      response: { clientDataJSON: '', authenticatorData: '', signature: '' },
    },
  }),
  row('POST', '/auth/reset/link', everyone(400), { link: 'one' }),
  row('PUT', '/auth/reset/link', everyone(400), {
    link: 'one',
    new_password: PASSWORD,
    terms_version: 1,
  }),
  row('POST', '/auth/email/request-otp', signedIn(400), { email, password: 'a wrong guess' }),
  row('PUT', '/auth/email', signedIn(400), { email: 'new@example.com', otp: '123456' }),
  row('GET', '/auth/devices', signedIn(200)),
  row('DELETE', '/auth/devices', signedIn(200), { id: 'one' }),
  row('DELETE', '/auth/devices/others', signedIn(200)),
  row('GET', '/auth/second-factor', signedIn(200)),
  row('POST', '/auth/second-factor/authenticator', signedIn(200), { password: PASSWORD }),
  row('PUT', '/auth/second-factor/authenticator', signedIn(400), { ticket: 'one', code: '123456' }),
  row('POST', '/auth/second-factor/passkey', signedIn(200), { password: PASSWORD }),
  row('PUT', '/auth/second-factor/passkey', signedIn(400), {
    ticket: 'one',
    name: 'Phone',
    credential: { id: 'AA', response: { clientDataJSON: '', attestationObject: '' } },
  }),
  row('POST', '/auth/second-factor/recovery-codes', signedIn(409), { password: PASSWORD }),
  row('DELETE', '/auth/second-factor', signedIn(200), { id: 'one', password: PASSWORD }),
  row('GET', '/admin/second-factor', ADMINS),
  row('PUT', '/admin/second-factor', owners(409), { is_required: true }),
  row('GET', '/admin/users/second-factor', ADMINS, target),
  row('DELETE', '/admin/users/second-factor', ADMINS, reasoned),
  row('GET', '/auth/me', signedIn(200)),
  row('PUT', '/auth/update-name', signedIn(200), names),
  row('POST', '/profile/language', signedIn(200), { language: 'es' }),
  row('PUT', '/auth/change/password', signedIn(200), {
    old_password: PASSWORD,
    new_password: PASSWORD,
  }),
  row('GET', '/auth/users-list', SUPPORT, {
    page_number: '1',
    total_users: '5',
    search: 'a',
    status: 'active',
  }),
  row('GET', '/payment/stripe/products', everyone(200)),
  row('GET', '/payment/plan', everyone(200), { plan_id: 'monthly' }),
  row('POST', '/payment/create-checkout-session', signedIn(503), {
    plan_id: 'monthly',
    shown: { price: 4900, currency: 'usd', days: 30, renews: false },
  }),
  row('POST', '/payment/portal', signedIn(503)),
  row('POST', '/payment/confirm', signedIn(404), { session_id: 'cs_test_1' }),
  row('POST', '/payment/webhook', everyone(503)),
  row('POST', '/payment/update-package', SUPPORT, {
    email: 'member@example.com',
    plan_id: 'monthly',
  }),
  row('POST', '/tracker/initiate-update/session', members(409), {
    ...MONDAY,
    ...PLAN,
    stop_loss: '100',
    revision: 'unseen',
  }),
  row('GET', '/tracker/get/day/session', members(200), MONDAY),
  row('POST', '/tracker/mark-session', members(409), {
    ...change,
    marking_type: 'complete',
    broker_percent: '85',
  }),
  row('POST', '/tracker/undo-mark', members(409), change),
  row('DELETE', '/tracker/delete/day/session', members(409), { ...MONDAY, revision: 'unseen' }),
  row('PUT', '/tracker/note', members(409), { ...change, note: 'Calm' }),
  row('GET', '/tracker/previous-day', members(200), MONDAY),
  row('GET', '/tracker/history', members(200), { from: '2026-05-01', to: '2026-05-31' }),
  row('GET', '/tracker/review', members(200), {
    from: MONDAY.date,
    to: MONDAY.date,
    time_zone: 'UTC',
  }),
  row('GET', '/tracker/trades', members(200), {
    from: MONDAY.date,
    to: MONDAY.date,
    asset: 'Gold',
    after: '2026-05-18.3',
  }),
  row('GET', '/tracker/notes', members(200), { search: 'calm', to: MONDAY.date }),
  row('GET', '/tracker/win-rate', members(200), { account_id: 'main' }),
  row('GET', '/tracker/assets', members(200), { account_id: 'main' }),
  row('POST', '/tracker/changes', members(200), {
    changes: [{ id: 'one', date: MONDAY.date, type: 'remove', mark_id: 'none' }],
  }),
  row('POST', '/tracker/import', members(200), {
    broker: 'quotex',
    trades: [
      {
        external_id: '1',
        at: '2026-04-01T10:00:00Z',
        date: '2026-04-01',
        asset: 'EUR/GBP',
        direction: 'up',
        stake: '7',
        result: '5.6',
      },
    ],
    account_id: 'main',
    opening_balance: '1000',
    preview: true,
    import_id: 'one',
    file_name: 'history.csv',
  }),
  row('GET', '/tracker/import/held', members(200), {
    broker: 'quotex',
    from: MONDAY.date,
    to: MONDAY.date,
  }),
  row('GET', '/tracker/imports', members(200), { account_id: 'main' }),
  row('DELETE', '/tracker/imports', members(200), { id: 'other' }),
  row('GET', '/tracker/mappings', members(200)),
  row('PUT', '/tracker/mappings', members(200), {
    broker: 'Sample broker',
    header: ['When', 'Stake', 'Result'],
    columns: { opened: 0, stake: 1, result: 2 },
    result_kind: 'net',
  }),
  row('DELETE', '/tracker/mappings', members(200), { broker: 'Sample broker' }),
  row('GET', '/tracker/accounts', members(200)),
  row('POST', '/tracker/accounts', members(200), account),
  row('PUT', '/tracker/accounts', members(200), account),
  row('DELETE', '/tracker/accounts', members(200), { id: account.id }),
  row('GET', '/tracker/weekly-summary', members(200), { date: MONDAY.date }),
  row('GET', '/tracker/plans', members(200), { account_id: 'main' }),
  row('POST', '/tracker/plans', members(200), { ...savedPlan, settings: PLAN }),
  row('PUT', '/tracker/plans', members(200), savedPlan),
  row('DELETE', '/tracker/plans', members(200), { id: savedPlan.id }),
  row('GET', '/tracker/limits', members(200), { account_id: 'main' }),
  row('PUT', '/tracker/limits', members(200), {
    weekly_loss: '200',
    pause_after: 2,
    pause_minutes: 30,
    from: '2026-05-18T09:00:00Z',
  }),
  row('GET', '/tracker/limit-breaches', members(200), { from: '2026-05-01', to: '2026-05-31' }),
  row('GET', '/tracker/export-summary', members(200), { period: 'Year', date: MONDAY.date }),
  row('GET', '/auth/account/export', signedIn(200)),
  row('DELETE', '/auth/account', signedIn(400), { password: 'a wrong guess' }),
  row('GET', '/signals', members(200)),
  row('GET', '/signals/stream', members(200), { once: '1' }),
  row('GET', '/signals/own-trades', members(200), { from: '2026-05-01', to: '2026-05-31' }),
  row('GET', '/signals/record', everyone(200), {
    ...page,
    from: '2026-05-01T00:00:00Z',
    to: '2026-06-01T00:00:00Z',
    order: 'oldest',
  }),
  row('GET', '/signals/chain', everyone(200), { after: '0' }),
  row('GET', '/signals/record-page', everyone(200)),
  row('GET', '/signals/push/key', members(200)),
  // With no fields, so that no test ever stores the address of a real push service.
  row('POST', '/signals/push', members(422)),
  row('DELETE', '/signals/push', signedIn(200), { endpoint: 'https://push.example/one' }),
  row('GET', '/admin/signals', desk(200)),
  row('POST', '/admin/signals', desk(200), { ...SIGNAL, entry_at: IN_JUNE, note: 'Calm' }),
  row('POST', '/admin/signals/list', desk(200), { signals: [{ ...SIGNAL, id: 'listed' }] }),
  row('POST', '/admin/signals/result', desk(409), {
    id: SIGNAL.id,
    attempts: ['win'],
    reason: 'Typo',
  }),
  row('POST', '/admin/signals/withdraw', desk(200), { id: SIGNAL.id, reason: 'News is due' }),
  row('POST', '/admin/signals/post', desk(404), { position: 1, action: 'repost' }),
  row('PUT', '/admin/signals/settings', desk(200), {
    zone: '-03:00',
    gales: 1,
    expiry_seconds: 300,
    payout: '85',
  }),
  row('PUT', '/admin/signals/record-page', ADMINS, { is_on: true }),
  row('POST', '/channel/link', members(503)),
  row('DELETE', '/channel/link', signedIn(200)),
  row('POST', '/channel/webhook', everyone(503)),
  row('GET', '/admin/figures', ADMINS),
  row('GET', '/admin/checklist', ADMINS),
  row('POST', '/admin/checklist/test', owners(422), { id: 'stripe' }),
  row('GET', '/admin/mail', ADMINS, page),
  row('POST', '/admin/mail/retry', owners(404), { id: 'none' }),
  row('DELETE', '/admin/mail', owners(404), { id: 'none' }),
  row('GET', '/admin/staff', ADMINS),
  row('POST', '/admin/staff', ADMINS, { ...target, role: null }),
  row('GET', '/admin/audit', ADMINS, {
    ...page,
    search: 'a',
    area: 'users',
    from: '2026-05-18T00:00:00-03:00',
    to: '2026-05-19T00:00:00Z',
  }),
  row('GET', '/admin/users/detail', SUPPORT, target),
  row('GET', '/admin/users/export', SUPPORT, { search: 'a', status: 'active' }),
  row('POST', '/admin/users/grant', SUPPORT, {
    ...target,
    days: 30,
    reference: 'tx-1',
    amount: '49',
  }),
  row('POST', '/admin/users/take-back', SUPPORT, { ...reasoned, grant_id: '1' }),
  row('POST', '/admin/users/ban', SUPPORT, reasoned),
  row('POST', '/admin/users/unban', SUPPORT, reasoned),
  row('GET', '/admin/inbox', SUPPORT, { ...page, status: 'open' }),
  row('PUT', '/admin/inbox', SUPPORT, { id: 'one', is_handled: true }),
  row('POST', '/admin/inbox/reply', SUPPORT, { id: 'one', text: 'Thank you' }),
  row('GET', '/admin/plans', ADMINS),
  row('PUT', '/admin/plans/order', ADMINS, {
    slugs: ['monthly', 'trial', 'two-months', 'three-months'],
  }),
  row('POST', '/admin/plans', ADMINS, {
    name: 'Yearly',
    price: '399',
    days: 365,
    renews: true,
    description: 'A year',
    features: ['Signals'],
    is_popular: true,
    status: 'hidden',
    stripe_product_id: 'prod_2',
  }),
  row('PUT', '/admin/plans', ADMINS, {
    days: 30,
    renews: true,
    status: 'listed',
    slug: 'monthly',
    name: 'Monthly',
    price: '59',
    description: 'A month',
    features: ['Signals'],
    is_popular: true,
    stripe_product_id: 'prod_1',
  }),
  row('GET', '/payment/methods', signedIn(200)),
  row('GET', '/payment/manual', everyone(200)),
  row('POST', '/payment/quotes', signedIn(200), { plan_id: 'monthly', quote_id: 'gone' }),
  row('GET', '/payment/claims', signedIn(200)),
  row('POST', '/payment/claims', signedIn(409), {
    plan_id: 'monthly',
    method_id: 'one',
    reference: 'claim-three',
  }),
  row('POST', '/payment/claims/withdraw', signedIn(404), { id: 'none' }),
  row('GET', '/payment/purchases', signedIn(200)),
  row('GET', '/admin/claims', SUPPORT, { ...page, status: 'all', search: 'a' }),
  row('POST', '/admin/claims/approve', SUPPORT, { id: 'one', amount: '48.50' }),
  row('POST', '/admin/claims/refuse', SUPPORT, { id: 'two', reason: 'Nothing arrived' }),
  row('GET', '/admin/payment-methods', ADMINS),
  row('PUT', '/admin/payment-methods/order', ADMINS, { ids: ['two', 'one'] }),
  row('POST', '/admin/payment-methods', ADMINS, wayToPay),
  row('PUT', '/admin/payment-methods', ADMINS, { ...wayToPay, id: 'one', name: 'Bank' }),
  row('DELETE', '/admin/payment-methods', ADMINS, { id: 'two' }),
  row('GET', '/admin/payments', ADMINS, { ...page, ...paymentFilter }),
  row('GET', '/admin/payments/export', ADMINS, paymentFilter),
  row('GET', '/admin/numbers', ADMINS, { months: '3', currency: 'usd' }),
  row('GET', '/admin/move-in', ADMINS),
  row('POST', '/admin/move-in', ADMINS, {
    members: [{ ...names, email: 'moved@example.com', days_left: 30, telegram_id: 5 }],
    preview: true,
  }),
  row('GET', '/admin/site', ADMINS),
  row('PUT', '/admin/site', ADMINS, { ...DEFAULT_SITE, name: 'Signals', currency: 'EUR' }),
  row('GET', '/site/logo', everyone(404), { size: 'large' }),
  row('GET', '/admin/brand', ADMINS),
  row('PUT', '/admin/brand/accent', ADMINS, { accent: '#0a7d5c' }),
  row('PUT', '/admin/brand/logo', ADMINS, await logoPictures()),
  row('DELETE', '/admin/brand/logo', ADMINS),
  row('GET', '/site/page', everyone(200), { slug: 'terms', version: '1' }),
  row('GET', '/admin/pages', ADMINS),
  row('PUT', '/admin/pages', ADMINS, { slug: 'about', markdown: 'Hello', version: 1 }),
  row('GET', '/admin/languages', ADMINS),
  row('PUT', '/admin/languages', ADMINS, {
    offered: ['en', 'es'],
    channel: 'es',
    written: 'en',
  }),
  row('GET', '/admin/texts', ADMINS, { language: 'es' }),
  row('PUT', '/admin/texts', ADMINS, {
    kind: 'site',
    id: 'site',
    language: 'es',
    texts: { tagline: 'Con un plan' },
  }),
  row('GET', '/admin/announcements', ADMINS),
  row('POST', '/admin/announcements', ADMINS, {
    id: 'one',
    title: 'Holiday',
    message: 'No signals on Friday.',
    audience: 'all',
    by_mail: true,
  }),
  row('GET', '/announcements', signedIn(200)),
  row('POST', '/announcements/dismiss', signedIn(200), { id: 'one' }),
  row('PUT', '/announcements/mail', signedIn(200), { by_mail: true }),
  row('GET', '/announcements/unsubscribe', everyone(302), { token: 'one' }),
  row('POST', '/announcements/unsubscribe', everyone(422)),
  row('POST', '/admin/announcements/withdraw', ADMINS, { id: 'one' }),
  row('GET', '/admin/welcome-video', ADMINS),
  row('PUT', '/admin/welcome-video', ADMINS, { link: 'vimeo.com/1', thumbnail_url: '' }),
  row('GET', '/admin/tutorials', ADMINS),
  row('PUT', '/admin/tutorials/sections/order', ADMINS, { ids: ['two', 'one'] }),
  row('POST', '/admin/tutorials/sections', ADMINS, { title: 'Third' }),
  row('PUT', '/admin/tutorials/sections', ADMINS, { id: 'one', title: 'First' }),
  row('PUT', '/admin/tutorials/lectures/order', ADMINS, { section_id: 'one', ids: ['b', 'a'] }),
  row('POST', '/admin/tutorials/lectures', ADMINS, lecture),
  row('PUT', '/admin/tutorials/lectures', ADMINS, { ...lecture, id: 'a' }),
  row('DELETE', '/admin/tutorials/lectures', ADMINS, { id: 'b' }),
  row('DELETE', '/admin/tutorials/sections', ADMINS, { id: 'two' }),
  // Last, because it ends the tokens.
  row('POST', '/auth/logout', signedIn(200)),
];
