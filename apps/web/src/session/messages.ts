import { catalogue } from '@app/messages';

export const t = catalogue('web.session', {
  signedOut: 'Successfully Sign out!',
  signOutFailed:
    'Something went wrong on Sign out! This device is signed out, and will tell the server as soon as it can.',
  userNotLoaded: 'Your account could not be loaded',
});
