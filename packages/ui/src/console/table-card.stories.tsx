import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from '../../../../.storybook/test-api.ts';
import { Badge } from '../display/badge.tsx';
import { EmptyState } from '../feedback/empty-state.tsx';
import { TableCard } from './table-card.tsx';

const rows = [
  { plan: 'Monthly', status: 'Paid', amount: '$49.00' },
  { plan: 'Quarterly', status: 'Refunded', amount: '$129.00' },
];
type Payment = (typeof rows)[number];

const meta = {
  title: 'Console/TableCard',
  component: TableCard<Payment>,
  args: {
    title: 'Payments',
    description: 'Newest first.',
    className: 'max-w-2xl',
    rows,
    rowKey: ({ plan }) => plan,
    columns: [
      { header: 'Plan', cell: ({ plan }) => plan },
      { header: 'Status', cell: ({ status }) => <Badge>{status}</Badge> },
      { header: 'Amount', numeric: true, cell: ({ amount }) => amount },
    ],
    empty: <EmptyState title="No payments yet" />,
  },
} satisfies Meta<typeof TableCard<Payment>>;

export default meta;
type Story = StoryObj<typeof meta>;

export const WithRows: Story = {
  play: async () => {
    const table = screen.getByRole<HTMLTableElement>('table', { name: 'Payments' });
    await expect([...table.rows].map((row) => row.textContent)).toEqual([
      'PlanStatusAmount',
      'MonthlyPaid$49.00',
      'QuarterlyRefunded$129.00',
    ]);
  },
};

export const Empty: Story = {
  args: { rows: [] },
  play: async () => {
    await expect(screen.queryByRole('table')).toBeNull();
    await expect(screen.getByRole('region', { name: 'Payments' })).toHaveTextContent(
      'No payments yet',
    );
  },
};
