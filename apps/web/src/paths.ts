export const paths = {
  home: '/',
  about: '/about',
  privacy: '/privacy-policy',
  terms: '/terms',
  unsubscribe: '/unsubscribe',
  contact: '/contact',
  pricing: '/pricing',
  signIn: '/signin',
  signUp: '/signup',
  forgotPassword: '/reset-password',
  verifyCode: '/otp-verify',
  verifyCodeShort: '/otp',
  newPassword: '/change-password',
  passwordLink: '/set-password',
  tracker: '/dashboard',
  record: '/record',
  signals: '/signals',
  history: '/history',
  import: '/import',
  profile: '/profile',
  tutorials: '/tutorials',
  admin: '/admin',
  adminDashboard: '/admin/dashboard',
  manualPayment: '/pay',
  purchases: '/purchases',
  receipt: '/receipt',
  paymentSuccess: '/payment-success',
  paymentError: '/payment-error',
} as const;

/** The tracker, opened on one date. */
export function trackerOn(date: string): string {
  return `${paths.tracker}?date=${date}`;
}

/** One plan's own address, where its purchase carries on. */
export function planPath(id: string): string {
  return `${paths.pricing}?plan=${encodeURIComponent(id)}`;
}

/** The id of the home page's features, which the footer scrolls to. */
export const FEATURES_ID = 'features';
