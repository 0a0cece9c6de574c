import type { Meta, StoryObj } from '@storybook/react-vite';
import { RunningDay } from '../../../../../.storybook/patterns/running-day.tsx';
import { onPhone } from '../../../../../.storybook/story-presets.ts';
import { expect, screen, userEvent } from '../../../../../.storybook/test-api.ts';
import { busyDay } from '../../../test/busy-day.ts';
import { CurrencyProvider } from '../index.ts';

const meta = {
  title: 'Screens/Record',
  render: () => (
    <CurrencyProvider currency="BRL">
      <RunningDay start={busyDay()} />
    </CurrencyProvider>
  ),
  tags: ['!autodocs'],
} satisfies Meta;

export default meta;
type Story = StoryObj<typeof meta>;

export const Corrected: Story = {
  play: async () => {
    await userEvent.click(screen.getByRole('button', { name: /30\.00 at 80%/ }));
    await userEvent.click(await screen.findByRole('button', { name: 'Remove' }));
    await expect(await screen.findByText('R$28.10 left to the stop loss')).toBeVisible();
  },
};

export const OnAPhone: Story = { globals: onPhone };
