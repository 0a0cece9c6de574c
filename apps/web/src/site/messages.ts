import { catalogue } from '@app/messages';

export const t = catalogue('web.site', {
  riskWarning: 'Trading can lose all the money you stake, and no result is guaranteed.',
  copyright: '© {year} {name}',
  retry: 'Retry',

  home: 'Home',
  about: 'About',
  pricing: 'Pricing',
  contact: 'Contact',
  dashboard: 'Dashboard',
  signIn: 'Login',
  signUp: 'Sign up',

  product: 'Product',
  features: 'Features',
  contactUs: 'Contact Us',
  company: 'Company',
  record: 'Record',
  terms: 'Terms',
  dialogMissing: 'This could not be opened. Check your connection, then reload the page.',
  pageNotLoaded: 'This page could not be loaded.',
  privacy: 'Privacy Policy',
  followUs: 'Follow Us',
  messagingChannel: 'Messaging channel',
  shortVideos: 'Short videos',
  videoChannel: 'Video channel',

  crashTitle: 'Oops! Something went wrong',
  crashText: 'An unexpected error has occurred. Please try reloading the page, or contact support:',
  messageSupport: 'Message support',
  reload: 'Reload Page',

  notFoundTitle: "We can't seem to find the page you are looking for!",
  notFoundText: 'Error 404. The address may be mistyped, or the page may have moved.',
  backHome: 'Back to Home Page',
});
