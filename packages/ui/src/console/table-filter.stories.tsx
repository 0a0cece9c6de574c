import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '../../../../.storybook/test-api.ts';
import { TableFilter } from './table-filter.tsx';

const meta = {
  title: 'Console/TableFilter',
  component: TableFilter,
  args: {
    label: 'Filter by status',
    summary: '23 users',
    value: 'all',
    options: [
      { value: 'all', label: 'All users' },
      { value: 'banned', label: 'Banned' },
    ],
    onValueChange: fn(),
  },
  render: (args) => (
    <div className="flex flex-wrap items-center gap-2">
      <TableFilter {...args} />
    </div>
  ),
} satisfies Meta<typeof TableFilter>;

export default meta;
type Story = StoryObj<typeof meta>;

export const ReportsTheChoice: Story = {
  play: async ({ args }) => {
    await userEvent.click(screen.getByRole('combobox', { name: 'Filter by status' }));
    await userEvent.click(await screen.findByRole('option', { name: 'Banned' }));
    await expect(args.onValueChange).toHaveBeenCalledWith('banned');
    await expect(await screen.findByRole('combobox')).toHaveTextContent('Banned');
  },
};
