import { inLocale } from '@app/messages/locale';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatDate, formatPeriod } from '../dates.ts';
import { formatAmount, formatMoney, fromCents } from '../money.ts';
import { amountMessage, parseAmount } from '../parse-amount.ts';
import { brief, briefPercent, percent } from './figures.tsx';
import { swapMarks } from '../typed-writing.ts';

const LOCALES = 'en pt-BR pt-PT es es-MX es-AR es-PE es-PY es-PA fr de-CH hi id ar-EG he'.split(
  ' ',
);
const CURRENCIES = ['USD', 'BRL', 'EUR', 'MXN', 'ARS', 'PEN', 'PYG', 'PAB', 'INR', 'JPY', 'XOF'];
const SEEDED = { seed: 17, numRuns: 200 };

const amounts = fc
  .oneof(fc.bigInt(0n, 10n ** 6n), fc.bigInt(0n, 10n ** 22n))
  .chain((cents) => fc.constantFrom(cents, cents * 100n))
  .map(fromCents);

function read(typed: string, locale?: string): string {
  const parsed = parseAmount(typed, locale);
  return parsed.ok ? parsed.value : parsed.reason;
}

const written = (code: string, write: () => string): string =>
  inLocale({ code }, write).replaceAll('\u00a0', ' ');

const AMBIGUOUS = 'three decimals or a thousand: ambiguous';

describe('a typed amount', () => {
  it.each([
    ['2.000', '2000.00'],
    ['2.000,5', '2000.50'],
    ['1.234.567', '1234567.00'],
    ['15.75', '15.75'],
    ['15,75', '15.75'],
    ['1,234.56', '1234.56'],
    ['R$ 2.000,00', '2000.00'],
    ['US$ 20', '20.00'],
    ['49,00 USD', '49.00'],
    ['×2,2', '2.20'],
    ['2,000', AMBIGUOUS],
    ['R$ 2,000', AMBIGUOUS],
    ['2，000', AMBIGUOUS],
    ['0.500', 'more than two decimals'],
    ['0,500', 'more than two decimals'],
    ['2.00,00', 'misplaced separators'],
    ['−R$ 22,75', 'negative'],
    ['R$ -5', 'negative'],
    ['10K$', 'not a plain number'],
    ['R$ 2 mil', 'not a plain number'],
  ])('in Portuguese and Spanish, %s reads as %s', (typed, expected) => {
    expect([read(typed, 'pt-BR'), read(typed, 'es')]).toEqual([expected, expected]);
  });

  it('follows the region, so that Mexico reads as English does', () => {
    expect([read('2,000', 'es-MX'), read('2.000', 'es-MX')]).toEqual(['2000.00', AMBIGUOUS]);
  });

  it('without a locale, takes no notice of the reader', () => {
    const readings = inLocale({ code: 'pt-BR' }, () =>
      ['2,000', '2.000', 'R$ 20'].map((typed) => read(typed)),
    );
    expect(readings).toEqual(['2000.00', AMBIGUOUS, 'not a plain number']);
  });

  it.each(LOCALES)('reads back whatever is written in %s', (code) => {
    fc.assert(
      fc.property(
        amounts,
        fc.constantFrom(...CURRENCIES),
        fc.boolean(),
        (amount, currency, signed) => {
          const locale = { code, direction: /^(ar|he)/.test(code) ? 'rtl' : 'ltr' } as const;
          const texts = inLocale(locale, () => [
            formatAmount(amount, { signed }),
            formatMoney(amount, currency, { signed }),
            percent(amount),
            brief(amount),
          ]);
          for (const text of [...texts, amount]) expect(read(text, code), text).toBe(amount);
        },
      ),
      SEEDED,
    );
  });

  it('keeps its value, or its fault, when a half-typed draft is shown in another language', () => {
    const halfTyped = fc.string({ unit: fc.constantFrom(...'0123.,'.split('')), maxLength: 9 });
    const locale = fc.constantFrom(...LOCALES);
    fc.assert(
      fc.property(halfTyped, locale, locale, (typed, first, second) => {
        const stored = swapMarks(typed, first);
        expect(swapMarks(stored, first)).toBe(typed);
        expect(read(swapMarks(stored, second), second)).toBe(read(typed, first));
      }),
      { ...SEEDED, numRuns: 2000 },
    );
  });

  it("is refused with an example in the reader's writing", () => {
    expect(written('de', () => amountMessage('Stake', 'no digits'))).toContain('12,50');
    expect(written('de', () => amountMessage('Stake', 'misplaced separators'))).toContain(
      '1234,56',
    );
    expect(written('de', () => amountMessage('Stake', AMBIGUOUS))).toContain('Leave out the comma');
    expect(written('es-MX', () => amountMessage('Stake', 'no digits'))).toContain('12.50');
  });
});

describe('a written figure', () => {
  it.each([
    ['en', '2,000.00 | 20,000.00 | −R$22.75 | +1.50% | 52.5%'],
    ['pt-BR', '2.000,00 | 20.000,00 | −R$ 22,75 | +1,50% | 52,5%'],
    ['es', '2000,00 | 20.000,00 | −22,75 BRL | +1,50 % | 52,5 %'],
  ])('follows %s', (code, expected) => {
    const figures = (): string =>
      [
        formatAmount('2000'),
        formatAmount('20000'),
        formatMoney('-22.75', 'BRL'),
        percent('1.5', { signed: true }),
        briefPercent('52.50'),
      ].join(' | ');
    expect(written(code, figures)).toBe(expected);
  });

  it('is exact past 2^53', () => {
    expect(written('pt-BR', () => formatMoney('9007199254740993.01', 'BRL'))).toBe(
      'R$ 9.007.199.254.740.993,01',
    );
  });

  it('keeps its sign before its digits on a right-to-left page', () => {
    expect(inLocale({ code: 'he', direction: 'rtl' }, () => formatAmount('-5'))).toBe(
      '\u2066−5.00\u2069',
    );
  });

  it("names a day and a month in the reader's words", () => {
    expect(written('pt-BR', () => formatDate('2026-05-18'))).toBe('18 de mai. de 2026');
    expect(written('es', () => formatDate('2026-05-18', { year: false }))).toBe('18 may');
    expect(written('es', () => formatPeriod('Month', '2026-05-01'))).toBe('mayo de 2026');
  });
});
