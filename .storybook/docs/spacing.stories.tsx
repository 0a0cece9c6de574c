import type { Meta, StoryObj } from '@storybook/react-vite';
import { tokenNames, tokenValue } from './read-tokens.ts';

/** A 4 px grid, one radius scale and hairline borders. Only overlays cast a shadow. */
const meta = {
  title: 'Tokens/Spacing and shape',
  parameters: { docs: { canvas: { sourceState: 'none' } } },
} satisfies Meta;

export default meta;

const bar = (label: string, width: string, value: string) => (
  <div key={label} className="flex items-center gap-4 text-sm">
    <span className="w-40">{label}</span>
    <span className="w-16 text-end text-muted tabular-nums">{value}</span>
    <span className="h-4 bg-accent" style={{ width }} />
  </div>
);

/** Both control heights become 44 px on a phone or a touch screen. */
export const Spacing: StoryObj = {
  render: () => (
    <div className="grid gap-2">
      {[1, 2, 3, 4, 5, 6, 8, 12].map((step) =>
        bar(`Step ${step}`, `${step / 4}rem`, `${step / 4}rem`),
      )}
      {['control-height-sm', 'control-height'].map((name) =>
        bar(`--so-${name}`, `var(--so-${name})`, tokenValue(name)),
      )}
    </div>
  ),
};

export const Shape: StoryObj = {
  render: () => (
    <div className="flex flex-wrap gap-4 pb-6 text-sm">
      {tokenNames('radius').map((name) => (
        <div
          key={name}
          className="grid h-20 w-36 place-content-center border border-border-strong bg-raised text-center"
          style={{ borderRadius: `var(--so-radius-${name})` }}
        >
          rounded-{name}
          <span className="text-xs text-muted">{tokenValue(`radius-${name}`)}</span>
        </div>
      ))}
      <div className="grid h-20 w-36 place-content-center rounded-lg border border-border bg-raised shadow-overlay">
        shadow-overlay
      </div>
    </div>
  ),
};
