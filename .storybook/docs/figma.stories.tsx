import { Button, Card, CardContent } from '@app/ui';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { Download } from 'lucide-react';
import type { DesignTokens, Token } from '../../packages/ui/design-tokens/design-tokens.ts';
import type { Colour } from '../../packages/ui/design-tokens/token-values.ts';
import tokensCss from '../../packages/ui/src/tokens/tokens.css?raw';
import { expect, screen } from '../test-api.ts';
import { THEMES } from '../theme-builder/measure-pairs.ts';
import { themeValue, tokenNames } from './read-tokens.ts';

/**
 * The default tokens as W3C design-tokens files (DTCG 2025.10), made from the same stylesheet as the
 * components. Import both into one collection of Figma variables, a mode for each. Colours are in sRGB
 * and lengths in pixels. Each token's description is its name in code.
 */
export default { title: 'Tokens/Figma' } satisfies Meta;

const TOUCH = '(width < 48rem), (pointer: coarse)';
const TYPE_GROUPS = ['font-size', 'line-height', 'letter-spacing'];

/** What the browser makes of a declaration in a theme. */
function computed(theme: string, property: string, value: string, fontSize = '1rem'): string {
  const probe = document.body.appendChild(document.createElement('div'));
  probe.className = theme;
  probe.style.fontSize = fontSize;
  probe.style.setProperty(property, value);
  const result = getComputedStyle(probe).getPropertyValue(property);
  probe.remove();
  return result;
}

const inSrgb = (colour: string): string =>
  computed('', 'color', `color(from ${colour} srgb clamp(0, r, 1) clamp(0, g, 1) clamp(0, b, 1))`);

/** The lengths and sRGB channels in a computed value. */
const numbersIn = (value: string): number[] =>
  (value.replace(/\w+\(.+?\)/g, inSrgb).match(/-?[\d.]+(e-\d+)?/g) ?? []).map(Number);

const srgb = ({ components, alpha }: Colour): string =>
  `color(srgb ${components.join(' ')} / ${alpha})`;

/** A token written back as CSS: a property that takes its type, and its value. */
function declarationOf({ $type, $value }: Token): [property: string, value: string] {
  if ($type === 'color') return ['color', srgb($value)];
  if ($type === 'dimension') return ['text-indent', `${$value.value}${$value.unit}`];
  if ($type === 'fontFamily') return ['--family', $value];
  const layers = $value.map(({ offsetX, offsetY, blur, spread, color }) =>
    [...[offsetX, offsetY, blur, spread].map(({ value, unit }) => value + unit), srgb(color)].join(
      ' ',
    ),
  );
  return ['box-shadow', layers.join()];
}

async function expectAgreement(theme: string, file: DesignTokens): Promise<void> {
  const sizes = matchMedia(TOUCH).matches ? file['size-touch'] : file.size;
  const tokens = [file.color, file.shadow, file.radius, file.font, sizes].flatMap((group) =>
    Object.values(group ?? {}),
  );
  await expect(new Set(tokens.map(({ $description }) => $description))).toEqual(
    new Set(tokensCss.match(/--so-[\w-]+(?=:)/g)),
  );
  for (const token of tokens) {
    const [property, value] = declarationOf(token);
    const inCss = computed(theme, property, `var(${token.$description})`);
    const where = `${token.$description} in ${theme}`;
    if (token.$type === 'fontFamily') await expect(inCss.split(',')[0], where).toContain(value);
    else {
      const wanted = numbersIn(inCss).map((number) => expect.closeTo(number, 2));
      await expect(wanted, where).not.toEqual([]);
      await expect(numbersIn(computed(theme, property, value)), where).toEqual(wanted);
    }
  }

  for (const step of tokenNames('text').filter((name) => name !== 'input')) {
    const size = themeValue(`--text-${step}`);
    const inCss = [size, ...TYPE_GROUPS.slice(1).map((of) => themeValue(`--text-${step}--${of}`))];
    await expect(TYPE_GROUPS.map((group) => declarationOf(file[group]![step]!)[1])).toEqual(
      inCss.map((value = '0') => computed(theme, 'text-indent', value, size)),
    );
  }
}

export const Files: StoryObj = {
  render: () => (
    <Card title="Design tokens" description="One file for each theme." className="max-w-lg">
      <CardContent className="flex flex-wrap gap-2">
        {THEMES.map((theme) => (
          <Button key={theme} asChild variant="secondary">
            <a href={`tokens/${theme}.tokens.json`} download>
              <Download />
              {`${theme}.tokens.json`}
            </a>
          </Button>
        ))}
      </CardContent>
    </Card>
  ),
  play: async () => {
    for (const theme of THEMES) {
      const { href } = screen.getByRole<HTMLAnchorElement>('link', { name: RegExp(theme) });
      await expectAgreement(theme, await (await fetch(href)).json());
    }
  },
};
