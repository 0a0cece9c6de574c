import { catalogue } from '@app/messages';

export const t = catalogue('web.signalAlerts', {
  signal: 'Signal: {asset} {direction, select, up {Up} other {Down}}',
  withdrawn: 'Withdrawn: {asset} {direction, select, up {Up} other {Down}}',
});
