import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { LONG_TEXT, noSnapshot } from '../../../../.storybook/story-presets.ts';
import { expect, fn, screen, userEvent } from '../../../../.storybook/test-api.ts';
import { Chip, ChipGroup } from './chip.tsx';

const meta = {
  title: 'Actions/Chip',
  component: Chip,
  subcomponents: { ChipGroup },
  args: { children: 'Losses only', onPressedChange: fn() },
} satisfies Meta<typeof Chip>;

export default meta;
type Story = StoryObj<typeof meta>;

/** One tap picks a value, and a second drops it. */
export const RecentValues: Story = {
  render: function Recent() {
    const [picked, setPicked] = useState('EUR/USD OTC');
    return (
      <ChipGroup label="Recent assets">
        {['EUR/USD OTC', 'GBP/JPY', 'Gold', 'AUD/CAD'].map((asset) => (
          <Chip
            key={asset}
            pressed={asset === picked}
            onPressedChange={(on) => setPicked(on ? asset : '')}
          >
            {asset}
          </Chip>
        ))}
      </ChipGroup>
    );
  },
  play: async () => {
    await userEvent.click(screen.getByRole('button', { pressed: true }));
    await expect(screen.queryByRole('button', { pressed: true })).toBeNull();
    await userEvent.click(screen.getByRole('button', { name: 'Gold' }));
    await expect(screen.getByRole('button', { pressed: true })).toHaveTextContent('Gold');
  },
};

export const HoldingItsOwnState: Story = {
  parameters: noSnapshot,
  play: async ({ args }) => {
    await userEvent.keyboard('{Tab} ');
    await expect(screen.getByRole('button')).toHaveAttribute('aria-pressed', 'true');
    await expect(args.onPressedChange).toHaveBeenLastCalledWith(true);
  },
};

export const LongText: Story = { args: { children: LONG_TEXT } };
