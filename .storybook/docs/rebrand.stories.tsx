import {
  Alert,
  Avatar,
  Badge,
  Button,
  Card,
  Checkbox,
  Logo,
  PlanCard,
  ProgressBar,
  TextLink,
} from '@app/ui';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from '../test-api.ts';

/**
 * A rebrand is four variables, in each theme. Set them on `:root` and `.dark`, so that dialogs and
 * toasts follow too.
 *
 * ```css
 * :root {
 *   --so-accent: oklch(0.48 0.17 330);
 *   --so-accent-solid: oklch(0.48 0.17 330);
 *   --so-accent-soft: oklch(0.96 0.02 330);
 *   --so-on-accent: white;
 * }
 * ```
 */
const meta = { title: 'Tokens/Rebrand' } satisfies Meta;

export default meta;

const PLUM = `
  .plum {
    --so-accent: light-dark(oklch(0.48 0.17 330), oklch(0.79 0.12 330));
    --so-accent-solid: light-dark(oklch(0.48 0.17 330), oklch(0.53 0.18 330));
    --so-accent-soft: light-dark(oklch(0.96 0.02 330), oklch(0.28 0.06 330));
    --so-on-accent: white;
  }
`;

const sample = (name: string, className?: string) => (
  <Card aria-label={name} className={className} bodyClassName="grid gap-5">
    <div className="flex items-center justify-between gap-3">
      <Logo name={name} />
      <Badge tone="accent" className="ml-auto">
        30 Days
      </Badge>
      <Avatar name="Sample Trader" size="sm" />
    </div>
    <ProgressBar label="To target" value={42} valueText="21.00 of 50.00" />
    <Alert>
      Your plan ends soon. <TextLink href="#pricing">Renew</TextLink>
    </Alert>
    <div className="flex items-center justify-between">
      <Checkbox label="Remind me" defaultChecked />
      <Button>Calculate</Button>
    </div>
    <PlanCard
      popular
      headingLevel={2}
      name="2 months"
      price="$89.00"
      description="Two months at a discount."
      features={['S.O Tracker']}
      onChoose={fn()}
    />
  </Card>
);

/** Every indigo, at any opacity, that the browser paints an element or its children with. */
const indigosIn = (root: Element) =>
  [...root.querySelectorAll('*')]
    .flatMap((element) => {
      const { color, backgroundColor, borderTopColor, fill, accentColor } =
        getComputedStyle(element);
      return [color, backgroundColor, borderTopColor, fill, accentColor];
    })
    .filter((colour) => {
      const [, space, first = '', second = ''] =
        /^ok(lch|lab)\(\S+ (\S+) ([^\s)]+)/.exec(colour) ?? [];
      const [chroma, hue] =
        space === 'lch'
          ? [+first, +second]
          : [Math.hypot(+first, +second), 360 + (Math.atan2(+second, +first) * 180) / Math.PI];
      return chroma > 0.015 && hue > 273 && hue < 280;
    });

export const SideBySide: StoryObj = {
  render: () => (
    <div className="grid max-w-3xl gap-4 md:grid-cols-2">
      <style>{PLUM}</style>
      {sample('Indigo')}
      {sample('Plum', 'plum')}
    </div>
  ),
  play: async () => {
    await expect(indigosIn(screen.getByRole('region', { name: 'Indigo' })).length).toBeGreaterThan(
      10,
    );
    await expect(indigosIn(screen.getByRole('region', { name: 'Plum' }))).toEqual([]);
  },
};
