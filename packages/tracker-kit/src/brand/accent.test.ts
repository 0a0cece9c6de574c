import { readFileSync } from 'node:fs';
import { oklch, wcagContrast } from 'culori';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { accentColours, accentCss, readAccent } from './accent.ts';

const css = readFileSync(new URL('../../../ui/src/tokens/tokens.css', import.meta.url), 'utf8');
const tokenOf = (theme: string, name: string) =>
  new RegExp(`\\.${theme} \\{[^}]*?--so-${name}: ([^;]+);`).exec(css)![1]!;

const anyColour = fc
  .integer({ min: 0, max: 0xffffff })
  .map((number) => `#${number.toString(16).padStart(6, '0')}`);
const EXTREMES = ['#000000', '#ffffff', '#ffff00', '#0000ff', '#00ff00', '#777777'];

test('any accent keeps AA contrast against the real tokens, in both themes', () => {
  fc.assert(
    fc.property(anyColour, (colour) => {
      for (const [theme, { accent, solid, soft, onAccent }] of Object.entries(
        accentColours(colour),
      )) {
        const grounds = ['surface', 'raised', 'subtle'].map((name) => tokenOf(theme, name));
        for (const ground of [...grounds, soft]) {
          expect(wcagContrast(accent, ground)).toBeGreaterThanOrEqual(4.5);
        }
        for (const ground of grounds) expect(wcagContrast(solid, ground)).toBeGreaterThanOrEqual(3);
        for (const ink of ['text', 'muted']) {
          expect(wcagContrast(tokenOf(theme, ink), soft)).toBeGreaterThanOrEqual(4.5);
        }
        expect(wcagContrast(onAccent, solid)).toBeGreaterThanOrEqual(4.5);
      }
    }),
    { seed: 15, numRuns: 200, examples: EXTREMES.map((colour) => [colour]) },
  );
});

test('a colour that is readable stays as it is, and one that is not keeps its hue', () => {
  expect(accentColours('#7a1fa2').light.solid).toBe('#7a1fa2');
  const { solid } = accentColours('#ffcc00').light;
  expect(solid).not.toBe('#ffcc00');
  expect(Math.abs(oklch(solid)!.h! - oklch('#ffcc00')!.h!)).toBeLessThan(3);
});

test('a colour is read as people type it, and nothing else reaches a style sheet', () => {
  expect([' #0A7 ', '00aa77', '#00AA77'].map(readAccent)).toEqual(Array(3).fill('#00aa77'));
  for (const typed of ['', 'teal', '#00aa7', '#00aa7780', '#0a7;}']) {
    expect(readAccent(typed)).toBeNull();
  }
  expect(accentCss('#7a1fa2')).toMatch(
    /^:root,\n\.light \{\n {2}--so-accent: #7a1fa2;[^]*\.dark \{/,
  );
});
