import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent, waitFor } from '../../../../../.storybook/test-api.ts';
import { ColumnMapper } from './column-mapper.tsx';

const meta = {
  title: 'Tracker/ColumnMapper',
  component: ColumnMapper,
  args: {
    header: ['Opened', '', 'Amount'],
    sample: ['18/05/2026 20:14', 'EUR/USD', '7,00'],
    fields: [
      { name: 'opened', label: 'Open time', required: true },
      { name: 'stake', label: 'Stake', required: true },
      { name: 'asset', label: 'Asset', hint: 'Such as EUR/USD.' },
    ],
    value: { opened: 0, asset: 2 },
    onValueChange: fn(),
  },
} satisfies Meta<typeof ColumnMapper>;

export default meta;

export const MovesAColumn: StoryObj<typeof meta> = {
  play: async ({ args }) => {
    await userEvent.click(screen.getByRole('combobox', { name: 'Stake' }));
    await expect(await screen.findByRole('option', { name: 'Column 2' })).toHaveTextContent(
      'EUR/USD',
    );
    await userEvent.click(screen.getByRole('option', { name: 'Amount' }));
    await expect(args.onValueChange).toHaveBeenCalledWith({ opened: 0, stake: 2 });
    await waitFor(() => expect(screen.queryByRole('listbox')).toBeNull());
  },
};
