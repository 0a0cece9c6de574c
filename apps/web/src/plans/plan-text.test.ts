import { describe, expect, it } from 'vitest';
import { formatPrice, formatValidity } from './plan-text.ts';

describe("a plan's words", () => {
  it.each([
    [0, 'usd', '$0.00'],
    [4900, 'usd', '$49.00'],
    [123_456, 'eur', '€1,234.56'],
    [1005, 'brl', 'R$10.05'],
    [Number.NaN, 'usd', 'N/A'],
  ])('give a price of %d in %s as %s', (price, currency, shown) => {
    expect(formatPrice({ price, currency })).toBe(shown);
  });

  it('count one day in the singular', () => {
    expect([0, 1, 7].map((validity) => formatValidity({ validity }))).toEqual([
      '0 Days',
      '1 Day',
      '7 Days',
    ]);
  });

  it("leave a renewal's grace out of the days", () => {
    expect(formatValidity({ validity: 34, days_held: 30 })).toBe('30 Days');
    expect(formatValidity({ validity: 4, days_held: 0 })).toBe('Renewal due');
  });
});
