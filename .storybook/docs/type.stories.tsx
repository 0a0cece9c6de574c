import { Badge } from '@app/ui';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { noSnapshot } from '../story-presets.ts';
import { expect, screen } from '../test-api.ts';
import { themeValue, tokenNames, tokenValue } from './read-tokens.ts';

/**
 * One family, Inter, in three weights: 400 for text, 500 for labels and 600 for headings and figures.
 * Figures are tabular, and the number that matters most on a screen is the largest thing on it.
 */
const meta = {
  title: 'Tokens/Type',
  parameters: { docs: { canvas: { sourceState: 'none' } } },
} satisfies Meta;

export default meta;

const sizeOf = (name: string) =>
  name === 'input' ? tokenValue('input-text') : themeValue(`--text-${name}`);
const pixels = (rem = '') => Number.parseFloat(rem) * 16;

/** `text-input` is the size inside fields. It grows to 16 px on a phone. */
export const Scale: StoryObj = {
  render: () => (
    <div className="grid max-w-3xl gap-4">
      {tokenNames('text').map((name) => (
        <div key={name} className="flex flex-wrap items-baseline gap-x-6">
          <span className="w-32 text-xs text-muted tabular-nums">
            text-{name}, {pixels(sizeOf(name))} /{' '}
            {pixels(themeValue(`--text-${name}--line-height`))}
          </span>
          <span
            className="font-medium tabular-nums"
            style={{
              fontSize: sizeOf(name),
              lineHeight: themeValue(`--text-${name}--line-height`),
              letterSpacing: themeValue(`--text-${name}--letter-spacing`),
            }}
          >
            1,005.60
          </span>
        </div>
      ))}
    </div>
  ),
};

// Written out, because Tailwind generates only the class names that it can read.
const SIZES = [
  'text-xs',
  'text-sm',
  'text-base',
  'text-lg',
  'text-xl',
  'text-2xl',
  'text-3xl',
  'text-4xl',
  'text-5xl',
  'text-6xl',
  'text-input',
];
const INKS = ['text-text', 'text-muted', 'text-accent', 'text-gain', 'text-loss', 'text-warning'];

/** Every size keeps its value beside every text colour when both are passed to a component. */
export const SizesBesideColours: StoryObj = {
  tags: ['!autodocs'],
  parameters: noSnapshot,
  render: () => (
    <div className="flex flex-wrap items-end gap-1">
      {SIZES.flatMap((size) =>
        INKS.map((ink) => (
          <Badge
            key={size + ink}
            data-testid={`${size} ${ink}`}
            className={`${size} ${ink}`}
            style={{ outlineColor: `var(--so-${ink.slice(5)})` }}
          >
            Aa
          </Badge>
        )),
      )}
    </div>
  ),
  play: async () => {
    await expect(SIZES).toEqual(tokenNames('text').map((name) => `text-${name}`));
    const wrong = SIZES.flatMap((size) =>
      INKS.filter((ink) => {
        const { fontSize, color, outlineColor } = getComputedStyle(
          screen.getByTestId(`${size} ${ink}`),
        );
        return fontSize !== `${pixels(sizeOf(size.slice(5)))}px` || color !== outlineColor;
      }).map((ink) => `${size} ${ink}`),
    );
    await expect(wrong).toEqual([]);
  },
};
