import { paths } from '../paths.ts';
import { lazyPart, type LazyPart } from './lazy-part.tsx';

/**
 * Who may see a page, and in which frame.
 *
 * - `public`: anyone, in the site's header and footer.
 * - `plain`: anyone, alone on the page.
 * - `guest`: only without a token.
 * - `either`: `public` for a guest, `user` once signed in.
 * - `user`: signed in, in the sidebar layout. `member` also needs an active plan.
 * - `admin`: an admin, in the admin's layout. These are in `adminRouteTable`.
 */
export type Access = 'public' | 'plain' | 'guest' | 'either' | 'user' | 'member' | 'admin';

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

export const PublicLayout = lazyPart(() => import('../layouts/public-layout.tsx'));
export const MemberLayout = lazyPart(() => import('../layouts/member-layout.tsx'));

const verifyCode: Omit<PageRoute, 'path'> = {
  access: 'guest',
  title: 'Verify your e-mail',
  description: 'Enter the six-digit code from your e-mail to confirm your account.',
  Page: lazyPart(() => import('../features/auth/verify-code-page.tsx')),
};

export const notFound: PageRoute = {
  path: '*',
  access: 'plain',
  title: 'Page not found',
  description: 'There is no page at this address.',
  Page: lazyPart(() => import('../site/not-found-page.tsx')),
};

export const routeTable: readonly PageRoute[] = [
  {
    path: paths.home,
    access: 'public',
    title: 'Trading signals and a session tracker',
    description:
      'Trading signals, video lessons and a session tracker that sizes each stake and records every win and loss.',
    Page: lazyPart(() => import('../features/home/home-page.tsx')),
  },
  {
    path: paths.about,
    access: 'public',
    title: 'About',
    description: 'Who runs the signal programme, what it offers and what it does not promise.',
    Page: lazyPart(() => import('../features/about/about-page.tsx')),
  },
  {
    path: paths.privacy,
    access: 'public',
    title: 'Privacy Policy',
    description: 'The ten rules of the programme, and the data that is kept about its members.',
    Page: lazyPart(() => import('../features/privacy/privacy-page.tsx')),
  },
  {
    path: paths.contact,
    access: 'either',
    title: 'Contact',
    description: 'Reach support by form, e-mail or messaging app, seven days a week.',
    Page: lazyPart(() => import('../features/contact/contact-page.tsx')),
  },
  {
    path: paths.pricing,
    access: 'either',
    title: 'Pricing',
    description:
      'Start with a free trial, then pay once for a set number of days. No plan renews by itself.',
    Page: lazyPart(() => import('../features/pricing/pricing-page.tsx')),
  },
  {
    path: paths.signIn,
    access: 'guest',
    title: 'Sign in',
    description: 'Sign in to open your tracker, history and tutorials.',
    Page: lazyPart(() => import('../features/auth/sign-in-page.tsx')),
  },
  {
    path: paths.signUp,
    access: 'guest',
    title: 'Sign up',
    description: 'Create an account and try every feature free for 7 days.',
    Page: lazyPart(() => import('../features/auth/sign-up-page.tsx')),
  },
  { path: paths.verifyCode, ...verifyCode },
  { path: paths.verifyCodeShort, ...verifyCode },
  {
    path: paths.forgotPassword,
    access: 'guest',
    title: 'Forgot password',
    description: 'Ask for a code to set a new password.',
    Page: lazyPart(() => import('../features/auth/forgot-password-page.tsx')),
  },
  {
    path: paths.newPassword,
    access: 'guest',
    title: 'Change password',
    description: 'Set a new password with the code from your e-mail.',
    Page: lazyPart(() => import('../features/auth/new-password-page.tsx')),
  },
  {
    path: paths.tracker,
    access: 'member',
    title: 'Tracker',
    description: 'Plan a trading day, see each stake before you place it and record the result.',
    Page: lazyPart(() => import('../features/tracker/tracker-page.tsx')),
  },
  {
    path: paths.history,
    access: 'member',
    title: 'History',
    description: 'Your trading days on a calendar, with profit, drawdown and win rate.',
    Page: lazyPart(() => import('../features/history/history-page.tsx')),
  },
  {
    path: paths.tutorials,
    access: 'member',
    title: 'Tutorials',
    description: 'Video lessons on setting up a broker, planning a day and using the tracker.',
    Page: lazyPart(() => import('../features/tutorials/tutorials-page.tsx')),
  },
  {
    path: paths.profile,
    access: 'user',
    title: 'Profile',
    description: 'Your name, password and plan, the signal channel and your record.',
    Page: lazyPart(() => import('../features/profile/profile-page.tsx')),
  },
  {
    path: paths.paymentSuccess,
    access: 'plain',
    title: 'Payment status',
    description: 'See whether your payment is confirmed, and when your plan ends.',
    Page: lazyPart(() => import('../features/payment/payment-success-page.tsx')),
  },
  {
    path: paths.paymentError,
    access: 'plain',
    title: 'Payment failed',
    description: 'The payment did not go through, and no days were added.',
    Page: lazyPart(() => import('../features/payment/payment-error-page.tsx')),
  },
  notFound,
];
