import type { Meta, StoryObj } from '@storybook/react-vite';
import { onDesktop } from '../../../../../.storybook/story-presets.ts';
import { expect, screen } from '../../../../../.storybook/test-api.ts';
import { recordedDayOf, timeOf, withChanges } from '../../../test/example-days.ts';
import { recordOf } from '../../index.ts';
import { CurrencyProvider } from '../currency.tsx';
import { MethodTable } from './method-table.tsx';

const withDeposit = withChanges(recordedDayOf('wtw', { method: 'soros', max_steps: 2 }), {
  type: 'add',
  mark: { id: 'cash', at: timeOf(9), marking_type: 'cash', amount: '500' },
});

const meta = {
  title: 'History/MethodTable',
  component: MethodTable,
  args: {
    days: [recordOf('2026-05-18', recordedDayOf('wllx')), recordOf('2026-05-19', withDeposit)],
  },
  render: (args) => (
    <CurrencyProvider currency="BRL">
      <MethodTable {...args} />
    </CurrencyProvider>
  ),
} satisfies Meta<typeof MethodTable>;

export default meta;
type Story = StoryObj<typeof meta>;

/** The tie is no trade won or lost, and the deposit is no profit. */
export const WithATieAndADeposit: Story = {
  globals: onDesktop,
  play: () =>
    expect(screen.getByRole('row', { name: /^Soros \+R\$15\.68 1 2 100\.00%/ })).toBeVisible(),
};

export const Narrow: Story = {
  args: { className: 'max-w-80' },
  play: async () => {
    await expect(screen.queryByRole('table')).toBeNull();
    await expect(screen.getAllByRole('listitem')[0]).toHaveTextContent(/^Ladder −R\$17\.15/);
  },
};
