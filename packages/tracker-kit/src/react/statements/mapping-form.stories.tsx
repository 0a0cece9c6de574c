import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '../../../../../.storybook/test-api.ts';
import { exampleOutline } from '../../../test/example-statement.ts';
import { MappingForm } from './mapping-form.tsx';

const meta = {
  title: 'Tracker/MappingForm',
  component: MappingForm,
  args: {
    header: ['Opened', 'Pair', 'Bet', 'Paid'],
    sample: ['14/05/2026 20:00', 'EUR/USD OTC', '7,00', '12,60'],
    value: {
      broker: '',
      columns: { opened: 0, asset: 1, stake: 2, result: 3 },
      result_kind: 'gross',
    },
    outline: exampleOutline(),
    onValueChange: fn(),
    onDone: fn(),
  },
} satisfies Meta<typeof MappingForm>;

export default meta;

export const NeedsAName: StoryObj<typeof meta> = {
  play: async ({ args }) => {
    await expect(screen.getByText(/^4 trades: 2 won, 2 lost/)).toHaveTextContent('+5.20');
    await userEvent.click(screen.getByRole('button', { name: 'Use these columns' }));
    await expect(screen.getByRole('textbox', { name: 'Broker' })).toBeInvalid();
    await expect(args.onDone).not.toHaveBeenCalled();
  },
};
