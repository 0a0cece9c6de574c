import { catalogue } from '@app/messages';

export const t = catalogue('server.throttle', {
  tryLater:
    '{refusal} Please try again in {unit, select, hour {{count, plural, one {# hour} other {# hours}}} minute {{count, plural, one {# minute} other {# minutes}}} other {{count, plural, one {# second} other {# seconds}}}}.',
});
