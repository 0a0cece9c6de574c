import { catalogue } from '@app/messages';

export const t = catalogue('web.session', {
  signedOut: 'Successfully Sign out!',
  signOutFailed: 'Something went wrong on Sign out!',
  userNotLoaded: 'Your account could not be loaded',
});
