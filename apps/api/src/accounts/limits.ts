import { DAY, HOUR, MINUTE } from '../platform/runtime/time.ts';
import type { Limit } from '../platform/throttle/throttle.ts';
import { t } from './messages.ts';
import { t as factorText } from './second-factor/messages.ts';

const PASSWORDS = { window: 15 * MINUTE, refusal: () => t('tooManyWrongPasswords') };
const CODES = { window: 15 * MINUTE, refusal: () => t('tooManyWrongCodes') };
const FACTORS = { refusal: () => factorText('tooManyWrongCodes') };
const MAILS = { refusal: () => t('tooManyCodes') };

/** Those ending in `ByIp` count per network address, the rest per e-mail address. */
export const LIMITS = {
  signIn: { name: 'sign-in', max: 10, ...PASSWORDS },
  signInByIp: { name: 'sign-in-ip', max: 30, ...PASSWORDS },
  passwordChange: { name: 'password-change', max: 10, ...PASSWORDS },
  wrongCode: { name: 'wrong-code', max: 5, ...CODES },
  /** The same count as `wrongCode`, with a refusal that points to the link. */
  wrongResetCode: { name: 'wrong-code', max: 5, ...CODES, refusal: () => t('resetCodeLocked') },
  wrongFactor: { name: 'wrong-factor', max: 5, window: 15 * MINUTE, ...FACTORS },
  wrongFactorPerDay: { name: 'wrong-factors', max: 20, window: DAY, ...FACTORS },
  wrongCodeByIp: { name: 'wrong-code-ip', max: 30, ...CODES },
  codePause: { name: 'code-pause', max: 1, window: MINUTE, refusal: () => t('codeJustSent') },
  codesPerDay: { name: 'codes', max: 10, window: DAY, ...MAILS },
  /** The same count as `codesPerDay`, likewise. */
  resetsPerDay: { name: 'codes', max: 10, window: DAY, refusal: () => t('tooManyResets') },
  /** Per user, whichever addresses they try. */
  newEmails: { name: 'new-emails', max: 10, window: DAY, ...MAILS },
  newPasswordByIp: {
    name: 'new-password-ip',
    max: 60,
    window: HOUR,
    refusal: () => t('tooManyTries'),
  },
  codesByIp: { name: 'codes-ip', max: 30, window: HOUR, ...MAILS },
} satisfies Record<string, Limit>;
