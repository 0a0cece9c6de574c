import { DAY, HOUR, MINUTE } from '../platform/runtime/time.ts';
import type { Limit } from '../platform/throttle/throttle.ts';
import { t } from './messages.ts';

const PASSWORDS = { window: 15 * MINUTE, refusal: () => t('tooManyWrongPasswords') };
const CODES = { window: 15 * MINUTE, refusal: () => t('tooManyWrongCodes') };
const MAILS = { refusal: () => t('tooManyCodes') };

/** Those ending in `ByIp` count per network address, the rest per e-mail address. */
export const LIMITS = {
  signIn: { name: 'sign-in', max: 10, ...PASSWORDS },
  signInByIp: { name: 'sign-in-ip', max: 30, ...PASSWORDS },
  passwordChange: { name: 'password-change', max: 10, ...PASSWORDS },
  wrongCode: { name: 'wrong-code', max: 5, ...CODES },
  wrongCodeByIp: { name: 'wrong-code-ip', max: 30, ...CODES },
  codePause: { name: 'code-pause', max: 1, window: MINUTE, refusal: () => t('codeJustSent') },
  codesPerDay: { name: 'codes', max: 10, window: DAY, ...MAILS },
  newPasswordByIp: {
    name: 'new-password-ip',
    max: 60,
    window: HOUR,
    refusal: () => t('tooManyTries'),
  },
  codesByIp: { name: 'codes-ip', max: 30, window: HOUR, ...MAILS },
} satisfies Record<string, Limit>;
