import { lazy, type ComponentType } from 'react';
import { paths } from '../paths.ts';

/**
 * Who may see a page, and in which frame.
 *
 * - `public`: anyone, in the site's header and footer.
 * - `plain`: anyone, alone on the page.
 * - `guest`: only without a token.
 * - `either`: `public` for a guest, `user` once signed in.
 * - `user`: signed in, in the sidebar layout. `member` also needs an active plan.
 * - `admin`: an admin, in the admin's layout.
 */
export type Access = 'public' | 'plain' | 'guest' | 'either' | 'user' | 'member' | 'admin';

export interface PageRoute {
  path: string;
  access: Access;
  /** For the browser's tab and the breadcrumb. */
  title: string;
  description: string;
  Page: ComponentType;
}

const verifyCode: Omit<PageRoute, 'path'> = {
  access: 'guest',
  title: 'Verify your e-mail',
  description: 'Enter the six-digit code from your e-mail to confirm your account.',
  Page: lazy(() => import('../features/auth/verify-code-page.tsx')),
};

export const routeTable: readonly PageRoute[] = [
  {
    path: paths.signIn,
    access: 'guest',
    title: 'Sign in',
    description: 'Sign in to open your tracker, history and tutorials.',
    Page: lazy(() => import('../features/auth/sign-in-page.tsx')),
  },
  {
    path: paths.signUp,
    access: 'guest',
    title: 'Sign up',
    description: 'Create an account and try every feature free for 7 days.',
    Page: lazy(() => import('../features/auth/sign-up-page.tsx')),
  },
  { path: paths.verifyCode, ...verifyCode },
  { path: paths.verifyCodeShort, ...verifyCode },
  {
    path: paths.forgotPassword,
    access: 'guest',
    title: 'Forgot password',
    description: 'Ask for a code to set a new password.',
    Page: lazy(() => import('../features/auth/forgot-password-page.tsx')),
  },
  {
    path: paths.newPassword,
    access: 'guest',
    title: 'Change password',
    description: 'Set a new password with the code from your e-mail.',
    Page: lazy(() => import('../features/auth/new-password-page.tsx')),
  },
  {
    path: paths.tracker,
    access: 'member',
    title: 'Tracker',
    description: 'Plan a trading day, see each stake before you place it and record the result.',
    Page: lazy(() => import('../features/tracker/tracker-page.tsx')),
  },
  {
    path: paths.history,
    access: 'member',
    title: 'History',
    description: 'Your trading days on a calendar, with profit, drawdown and win rate.',
    Page: lazy(() => import('../features/history/history-page.tsx')),
  },
  {
    path: '*',
    access: 'plain',
    title: 'Page not found',
    description: 'There is no page at this address.',
    Page: lazy(() => import('../site/not-found-page.tsx')),
  },
];
