import { catalogue } from '@app/messages';

export const t = catalogue('web.announcements', {
  unsubscribing: 'Unsubscribing',
  unsubscribed: 'You are unsubscribed',
  stillSent:
    'You will get no more announcements by mail. Codes, receipts and notices about your account still come. You can turn announcements back on in Profile.',
  notUnsubscribed: 'You are not unsubscribed yet',
  cutShort: 'This link is not whole. You can turn announcements off in Profile.',
  profile: 'Open Profile',
});
