import type { Meta, StoryObj } from '@storybook/react-vite';
import { ArrowRight, Check, Copy, Download, Maximize, X } from 'lucide-react';
import { useState } from 'react';
import { withLargeText } from '../../../../.storybook/reader-settings.ts';
import { noSnapshot, onPhone } from '../../../../.storybook/story-presets.ts';
import { expect, fn, screen, userEvent } from '../../../../.storybook/test-api.ts';
import { TextField } from '../forms/text-field.tsx';
import { Button } from './button.tsx';

const meta = {
  title: 'Actions/Button',
  component: Button,
  args: { children: 'Calculate', onClick: fn() },
} satisfies Meta<typeof Button>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Primary: Story = {
  parameters: noSnapshot,
  play: async ({ args }) => {
    await userEvent.click(screen.getByRole('button', { name: 'Calculate' }));
    await userEvent.keyboard('{Enter} ');
    await expect(args.onClick).toHaveBeenCalledTimes(3);
  },
};

const VARIANTS = ['primary', 'secondary', 'ghost', 'danger', 'gain', 'loss'] as const;

/** Each variant at rest, disabled and loading. */
export const Variants: Story = {
  render: () => (
    <div className="grid w-fit grid-cols-3 gap-2">
      {VARIANTS.flatMap((variant) =>
        [{}, { disabled: true }, { loading: true }].map((state, index) => (
          <Button key={`${variant}${index}`} variant={variant} className="capitalize" {...state}>
            {variant}
          </Button>
        )),
      )}
    </div>
  ),
};

export const Sizes: Story = {
  render: () => (
    <div className="flex flex-wrap items-center gap-2">
      <Button size="lg" variant="gain">
        <Check /> Mark Complete
      </Button>
      <Button size="lg" variant="loss">
        <X /> Lost Trade
      </Button>
      <Button variant="secondary">
        <Download /> Export
      </Button>
      <Button size="sm" variant="secondary">
        Edit
      </Button>
      <Button size="icon" variant="secondary" aria-label="Full screen">
        <Maximize />
      </Button>
      <Button size="icon-sm" variant="ghost" aria-label="Copy">
        <Copy />
      </Button>
    </div>
  ),
};

/** A loading button keeps its width, its name and the focus, and its form cannot be sent twice. */
export const Loading: Story = {
  parameters: noSnapshot,
  render: function Saving() {
    const [sent, setSent] = useState(0);
    return (
      <form
        className="flex max-w-sm items-end gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          setSent(sent + 1);
        }}
      >
        <TextField label={`Sent: ${sent}`} />
        <Button type="submit" loading={sent > 0}>
          Save Changes
        </Button>
      </form>
    );
  },
  play: async () => {
    const button = screen.getByRole('button');
    const width = button.offsetWidth;
    await userEvent.dblClick(button);
    await expect(button).toHaveAttribute('aria-busy', 'true');
    await expect(button).toHaveAccessibleName('Save Changes');
    await expect(button).toHaveFocus();
    await expect(button.offsetWidth).toBe(width);
    await userEvent.type(screen.getByRole('textbox'), '{Enter}');
    await expect(screen.getByRole('textbox')).toHaveAccessibleName('Sent: 1');
  },
};

/** With `asChild`, any router's link takes the button's look and stays a link. */
export const AsLink: Story = {
  parameters: noSnapshot,
  args: {
    asChild: true,
    children: (
      <a href="#signup">
        Sign up <ArrowRight />
      </a>
    ),
  },
  play: async () => {
    const link = screen.getByRole('link', { name: 'Sign up' });
    await expect(link).toHaveStyle({ display: 'inline-flex' });
    await expect(link).not.toHaveAttribute('type');
  },
};

/** A caller's classes win over the component's own, and a size never displaces a colour. */
export const Restyled: Story = {
  parameters: noSnapshot,
  render: () => (
    <div className="flex flex-wrap items-center gap-2">
      <Button variant="secondary" className="px-1 text-2xl text-gain">
        Restyled
      </Button>
      <span className="text-gain">Gain</span>
    </div>
  ),
  play: async () => {
    const { paddingLeft, fontSize, color } = getComputedStyle(screen.getByRole('button'));
    await expect([paddingLeft, fontSize, color]).toEqual([
      '4px',
      '24px',
      getComputedStyle(screen.getByText('Gain')).color,
    ]);
  },
};

export const LongText: Story = {
  args: { children: 'Record this trade although it passes the stop loss', className: 'w-64' },
};

/** Under large system text a label wraps, and no part of it leaves the button. */
export const LargeText: Story = {
  globals: onPhone,
  beforeEach: withLargeText,
  render: () => (
    <div className="grid grid-cols-2 gap-1">
      <Button variant="gain">
        <Check /> Mark Complete
      </Button>
      <Button variant="loss">
        <X /> Lost Trade
      </Button>
      <Button variant="secondary">Weekly Summary</Button>
      <Button variant="secondary" size="lg">
        <Download /> Wochenbericht
      </Button>
    </div>
  ),
  play: async () => {
    for (const button of screen.getAllByRole('button')) {
      const content = new Range();
      content.selectNodeContents(button);
      const [inner, outer] = [content.getBoundingClientRect(), button.getBoundingClientRect()];
      await expect(inner.left).toBeGreaterThan(outer.left);
      await expect(inner.right).toBeLessThan(outer.right);
      await expect(inner.bottom).toBeLessThan(outer.bottom);
      await expect(outer.right).toBeLessThanOrEqual(innerWidth);
    }
  },
};
