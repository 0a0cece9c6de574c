import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import cases from '../cases/amounts.json' with { type: 'json' };
import { SEEDED } from '../test/arbitrary-days.ts';
import { formatAmount, fromCents, parseAmount, sanitizeAmount } from './index.ts';

describe('parseAmount', () => {
  it.each([
    ...Object.entries(cases.read_as),
    ['1\u202f234,56\u00a0€', '1234.56'],
    ["1'234.50", '1234.50'],
    ['₹ १,००,०००', '100000.00'],
    ['\u200f۱٬۲۳۴٫۵', '1234.50'],
    ['1,234,567', '1234567.00'],
    ['+12,5 %', '12.50'],
    ['1000\r\n', '1000.00'],
    ['7,', '7.00'],
  ])('reads %j as %s', (text, value) => {
    expect(parseAmount(text)).toEqual({ ok: true, value });
  });

  it.each([
    ...Object.entries(cases.refused_because),
    ['−5', 'negative'],
    ['$-5', 'negative'],
    ['(5.00)', 'negative'],
    ['5²', 'not a plain number'],
    ['1$000', 'not a plain number'],
    ['12 50', 'misplaced separators'],
    ['1,234,56', 'misplaced separators'],
    ['1.234.56', 'misplaced separators'],
    ['1234,567', 'more than two decimals'],
    ['1,234.567', 'more than two decimals'],
    ['1.000', 'three decimals or a thousand: ambiguous'],
    ['9'.repeat(65), 'too long'],
  ])('refuses %j: %s', (text, reason) => {
    expect(parseAmount(text)).toEqual({ ok: false, reason });
  });

  it('reads back any amount as a locale writes it', () => {
    const locales = ['en-US', 'de-DE', 'fr-FR', 'de-CH', 'en-IN', 'ar-EG', 'fa-IR', 'mr-IN'];
    const amounts = fc.bigInt({ min: 0n, max: 100_000_000_000n }).map(fromCents);
    fc.assert(
      fc.property(amounts, fc.constantFrom(...locales), (value, locale) => {
        const written = Number(value).toLocaleString(locale, { minimumFractionDigits: 2 });
        expect(parseAmount(written)).toEqual({ ok: true, value });
        expect(parseAmount(formatAmount(value))).toEqual({ ok: true, value });
      }),
      SEEDED,
    );
  });

  it('never throws, and reads its own answer unchanged', () => {
    const text = fc.string({ unit: fc.constantFrom(..."0019.., '$%-e١".split('')) });
    fc.assert(
      fc.property(text, (typed) => {
        const read = parseAmount(typed);
        expect(read.ok ? parseAmount(read.value) : read).toEqual(read);
      }),
      { ...SEEDED, numRuns: 3000 },
    );
  });
});

describe('typing in an amount', () => {
  it('drops a letter and leaves the caret where it was', () => {
    expect(sanitizeAmount('12x34', 3)).toEqual({ text: '1234', caret: 2 });
  });

  it('keeps commas and every digit, in any script', () => {
    expect(sanitizeAmount('١٢,505').text).toBe('12,505');
  });
});
