import { catalogue } from '@app/messages';

export const t = catalogue('web.routing', {
  verifyCodeTitle: 'Verify your e-mail',
  verifyCodeDescription: 'Enter the six-digit code from your e-mail to confirm your account.',
  notFoundTitle: 'Page not found',
  notFoundDescription: 'There is no page at this address.',
  homeTitle: 'Trading signals and a session tracker',
  homeDescription:
    'Trading signals, video lessons and a session tracker that sizes each stake and records every win and loss.',
  aboutTitle: 'About',
  aboutDescription: 'Who runs the signal programme, what it offers and what it does not promise.',
  privacyTitle: 'Privacy Policy',
  privacyDescription:
    'The ten rules of the programme, and the data that is kept about its members.',
  contactTitle: 'Contact',
  contactDescription: 'Reach support by form, e-mail or messaging app, seven days a week.',
  pricingTitle: 'Pricing',
  pricingDescription:
    'Start with a free trial, then pay once for a set number of days. No plan renews by itself.',
  signInTitle: 'Sign in',
  signInDescription: 'Sign in to open your tracker, history and tutorials.',
  signUpTitle: 'Sign up',
  signUpDescription: 'Create an account and try every feature free for 7 days.',
  forgotPasswordTitle: 'Forgot password',
  forgotPasswordDescription: 'Ask for a code to set a new password.',
  newPasswordTitle: 'Change password',
  newPasswordDescription: 'Set a new password with the code from your e-mail.',
  passwordLinkTitle: 'Set your password',
  passwordLinkDescription: 'Choose a password with the link that we mailed you.',
  trackerTitle: 'Tracker',
  trackerDescription:
    'Plan a trading day, see each stake before you place it and record the result.',
  importTitle: 'Import',
  importDescription: 'Bring in your broker’s history, and check your marks against it.',
  historyTitle: 'History',
  historyDescription: 'Your trading days on a calendar, with profit, drawdown and win rate.',
  tutorialsTitle: 'Tutorials',
  tutorialsDescription:
    'Video lessons on setting up a broker, planning a day and using the tracker.',
  profileTitle: 'Profile',
  profileDescription: 'Your name, password and plan, the signal channel and your record.',
  paymentSuccessTitle: 'Payment status',
  paymentSuccessDescription: 'See whether your payment is confirmed, and when your plan ends.',
  paymentErrorTitle: 'Payment failed',
  paymentErrorDescription: 'The payment did not go through, and no days were added.',

  tabTitle: '{page} · {site}',
  loading: 'Loading',
  pageNotLoaded: 'This page could not be loaded',
  reload: 'Reload Page',
});
