import { MONDAY, PASSWORD, PLAN } from './test-server.ts';

type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';

export interface RouteRow {
  method: Method;
  path: string;
  /** The statuses that a guest, a lapsed user, a member and an admin without a plan get. */
  statuses: number[];
  /** A well-formed request that uses every field. */
  input?: Record<string, unknown>;
}

const everyone = (status: number) => [status, status, status, status];
const signedIn = (status: number) => [401, status, status, status];
const members = (status: number) => [401, 402, status, 402];
const ADMINS = [401, 403, 403, 200];

const email = 'nobody@example.com';
const names = { first_name: 'Sample', last_name: 'Trader' };
const change = { ...MONDAY, revision: 'unseen', request_id: 'one' };

const row = (
  method: Method,
  path: string,
  statuses: number[],
  input?: RouteRow['input'],
): RouteRow => ({ method, path, statuses, input });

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
  row('GET', '/auth/me', signedIn(200)),
  row('PUT', '/auth/update-name', signedIn(200), names),
  row('PUT', '/auth/change/password', signedIn(200), {
    old_password: PASSWORD,
    new_password: PASSWORD,
  }),
  row('GET', '/auth/users-list', ADMINS, { page_number: '1', total_users: '5', search: 'a' }),
  row('GET', '/payment/stripe/products', everyone(200)),
  row('POST', '/payment/create-checkout-session', signedIn(503), { plan_id: 'monthly' }),
  row('POST', '/payment/confirm', signedIn(404), { session_id: 'cs_test_1' }),
  row('POST', '/payment/webhook', everyone(503)),
  row('POST', '/payment/update-package', ADMINS, {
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
  row('GET', '/tracker/win-rate', members(200)),
  row('GET', '/tracker/weekly-summary', members(200), { date: MONDAY.date }),
  row('GET', '/tracker/export-summary', members(200), { period: 'Year', date: MONDAY.date }),
  // Last, because it ends the tokens.
  row('POST', '/auth/logout', signedIn(200)),
];
