import { catalogue } from '@app/messages';

export const t = catalogue('server.signals.push', {
  key: "This site's key for push notifications.",
  on: 'Notifications are on for this device.',
  off: 'Notifications are off for this device.',
  unknownService: "This browser's push service is not one that we can send to.",
  notKeys: "The subscription's keys are not valid.",
  withdrawn: 'Withdrawn. Do not trade it.',
  title: 'Push notifications of a signal',
});
