/** A signal in words, for a Telegram post and for a push. */
import { formatInstant, formatNumber } from '@app/messages/formats';
import { assetName, type Signal } from '@app/tracker-kit/signals';
import { t } from './messages.ts';
import { offsetOf } from './zone.ts';

export function headlineOf(signal: Signal): string {
  const { number, direction, is_example } = signal;
  const example = is_example ? 'yes' : 'no';
  return t('headline', { example, number: String(number), asset: assetName(signal), direction });
}

export function termsOf({ expiry_seconds, gales, payout }: Signal): string {
  const [size, unit] =
    expiry_seconds % 3600 === 0
      ? [3600, 'hour']
      : expiry_seconds % 60 === 0
        ? [60, 'minute']
        : [1, 'second'];
  const expiry = String(expiry_seconds / size);
  return t('terms', { expiry, unit, gales, payout: formatNumber(payout) });
}

export function entryOf({ entry_at }: Signal, zone: string): string {
  // Node 20 takes no offset as a time zone.
  const offset = offsetOf(zone);
  const instant = Date.parse(entry_at) + (offset ?? 0);
  const timeZone = offset === null ? zone : 'UTC';
  return t('entry', {
    time: formatInstant(instant, 'exactTime', timeZone),
    day: formatInstant(instant, 'day', timeZone),
    zone: offset === null ? zone.replaceAll('_', ' ') : t('utcOffset', { offset: zone }),
  });
}
