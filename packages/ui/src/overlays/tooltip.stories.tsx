import type { Meta, StoryObj } from '@storybook/react-vite';
import { Maximize } from 'lucide-react';
import { LONG_TEXT, noSnapshot } from '../../../../.storybook/story-presets.ts';
import { expect, logged, screen, userEvent, waitFor } from '../../../../.storybook/test-api.ts';
import { Button } from '../actions/button.tsx';
import { Tooltip } from './tooltip.tsx';

const onCalculate = logged('onCalculate');

const meta = {
  title: 'Overlays/Tooltip',
  component: Tooltip,
  args: {
    side: 'bottom',
    content: 'Full screen',
    children: (
      <Button variant="secondary" size="icon" aria-label="Full screen">
        <Maximize />
      </Button>
    ),
  },
} satisfies Meta<typeof Tooltip>;

export default meta;
type Story = StoryObj<typeof meta>;

export const OnHover: Story = {
  parameters: noSnapshot,
  play: async () => {
    await userEvent.hover(screen.getByRole('button'));
    const tooltip = await screen.findByRole('tooltip');
    await expect(tooltip).toHaveTextContent('Full screen');
    await userEvent.keyboard('{Escape}');
    await waitFor(() => expect(tooltip).not.toBeInTheDocument());
  },
};

/** The button can be reached by keyboard or tapped to learn why it is off, but does nothing. */
export const OnADisabledButton: Story = {
  args: {
    content: 'Session already exists!',
    children: (
      <Button disabled onClick={onCalculate}>
        Calculate
      </Button>
    ),
  },
  play: async () => {
    const button = screen.getByRole('button', { name: 'Calculate' });
    await userEvent.tab();
    await waitFor(() => expect(button).toHaveAccessibleDescription('Session already exists!'));
    await expect(button).toHaveAttribute('aria-disabled', 'true');
    await userEvent.keyboard('{Enter}{Escape}');
    await userEvent.click(button);
    await expect(await screen.findByRole('tooltip')).toHaveTextContent('Session already exists!');
    await expect(onCalculate).not.toHaveBeenCalled();
  },
};

export const LongText: Story = {
  args: { content: LONG_TEXT },
  play: async () => {
    await userEvent.tab();
    await expect(await screen.findByRole('tooltip')).toHaveTextContent(LONG_TEXT);
  },
};
