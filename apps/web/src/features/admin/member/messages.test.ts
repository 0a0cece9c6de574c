import { expect, test } from 'vitest';
import { t } from './messages.ts';

test('taking a grant back tells what happens to its days and to its payment', () => {
  expect(t('takeBack.effects', { days: 0, paid: 'trial' })).toBe(
    'It has no unused days, so access stays as it is. It cannot be undone.',
  );
  expect(t('takeBack.effects', { days: 1, paid: 'card' })).toBe(
    'This removes 1 unused day, and later grants move up. No card is refunded: do that in Stripe. It cannot be undone.',
  );
  expect(t('takeBack.effects', { days: 3660, paid: 'admin' })).toBe(
    'This removes 3,660 unused days, and later grants move up. Its payment comes off this month’s revenue, and its reference can be used again. It cannot be undone.',
  );
});

test('a ban promises removal from the channel only for someone whom the bot admitted', () => {
  const removed = ['joined', 'linked', 'unlinked', 'off'].filter((channel) =>
    t('ban.effects', { channel }).includes('The bot removes them'),
  );
  expect(removed).toEqual(['joined']);
});
