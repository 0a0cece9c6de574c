import { paths } from '../paths.ts';
import { lazyPart, type LazyPart } from './lazy-part.tsx';
import { t } from './messages.ts';

/**
 * Who may see a page, and in which frame.
 *
 * - `public`: anyone, in the site's header and footer.
 * - `plain`: anyone, alone on the page.
 * - `guest`: only without a token.
 * - `link`: as `guest`, but a mailed link leads there, so it opens with a token too.
 * - `either`: `public` for a guest, `user` once signed in.
 * - `user`: signed in, in the sidebar layout. `member` also needs an active plan.
 * - `admin`: an admin, in the admin's layout. These are in `adminRouteTable`.
 */
export type Access = 'public' | 'plain' | 'guest' | 'link' | 'either' | 'user' | 'member' | 'admin';

export interface PageRoute {
  path: string;
  /** The sidebar item to mark, for a page that has none of its own. */
  parent?: string;
  access: Access;
  /** For the browser's tab and the breadcrumb. */
  title: string;
  description: string;
  Page: LazyPart;
}

type Load = Parameters<typeof lazyPart>[0];
type NameIn<Key> = Key extends `${infer Name}Description` ? Name : never;

/** `name` begins the keys of its title and description, which are worded each time they are read. */
function page(
  name: NameIn<Parameters<typeof t>[0]>,
  path: string,
  access: Access,
  code: Load | LazyPart,
): PageRoute {
  return {
    path,
    access,
    get title() {
      return t(`${name}Title`);
    },
    get description() {
      return t(`${name}Description`);
    },
    Page: 'preload' in code ? code : lazyPart(code),
  };
}

export const PublicLayout = lazyPart(() => import('../layouts/public-layout.tsx'));
export const MemberLayout = lazyPart(() => import('../layouts/member-layout.tsx'));

const verifyCode = lazyPart(() => import('../features/auth/verify-code-page.tsx'));

export const notFound = page('notFound', '*', 'plain', () => import('../site/not-found-page.tsx'));

export const routeTable: readonly PageRoute[] = [
  page('home', paths.home, 'public', () => import('../features/home/home-page.tsx')),
  page('about', paths.about, 'public', () => import('../features/about/about-page.tsx')),
  page('privacy', paths.privacy, 'public', () => import('../features/privacy/privacy-page.tsx')),
  page('terms', paths.terms, 'public', () => import('../features/terms/terms-page.tsx')),
  page(
    'unsubscribe',
    paths.unsubscribe,
    'plain',
    () => import('../features/announcements/unsubscribe-page.tsx'),
  ),
  page('contact', paths.contact, 'either', () => import('../features/contact/contact-page.tsx')),
  page('pricing', paths.pricing, 'either', () => import('../features/pricing/pricing-page.tsx')),
  page('signIn', paths.signIn, 'guest', () => import('../features/auth/sign-in-page.tsx')),
  page('signUp', paths.signUp, 'guest', () => import('../features/auth/sign-up-page.tsx')),
  page('verifyCode', paths.verifyCode, 'guest', verifyCode),
  page('verifyCode', paths.verifyCodeShort, 'guest', verifyCode),
  page(
    'forgotPassword',
    paths.forgotPassword,
    'guest',
    () => import('../features/auth/forgot-password-page.tsx'),
  ),
  page(
    'newPassword',
    paths.newPassword,
    'guest',
    () => import('../features/auth/new-password-page.tsx'),
  ),
  page(
    'passwordLink',
    paths.passwordLink,
    'link',
    () => import('../features/auth/password-link-page.tsx'),
  ),
  page('tracker', paths.tracker, 'member', () => import('../features/tracker/tracker-page.tsx')),
  page('signals', paths.signals, 'member', () => import('../features/signals/signals-page.tsx')),
  page('record', paths.record, 'either', () => import('../features/record/record-page.tsx')),
  page('history', paths.history, 'member', () => import('../features/history/history-page.tsx')),
  page('import', paths.import, 'member', () => import('../features/import/import-page.tsx')),
  page(
    'tutorials',
    paths.tutorials,
    'member',
    () => import('../features/tutorials/tutorials-page.tsx'),
  ),
  page('profile', paths.profile, 'user', () => import('../features/profile/profile-page.tsx')),
  page(
    'paymentSuccess',
    paths.paymentSuccess,
    'plain',
    () => import('../features/payment/payment-success-page.tsx'),
  ),
  page(
    'paymentError',
    paths.paymentError,
    'plain',
    () => import('../features/payment/payment-error-page.tsx'),
  ),
  page(
    'manualPayment',
    paths.manualPayment,
    'user',
    () => import('../features/claims/pay-page.tsx'),
  ),
  page(
    'purchases',
    paths.purchases,
    'user',
    () => import('../features/purchases/purchases-page.tsx'),
  ),
  page('receipt', paths.receipt, 'plain', () => import('../features/purchases/receipt-page.tsx')),
  notFound,
];
