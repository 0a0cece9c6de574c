import type { Meta, StoryObj } from '@storybook/react-vite';
import { Download } from 'lucide-react';
import { LONG_TEXT, noSnapshot, onPhone } from '../../../../.storybook/story-presets.ts';
import { expect, fn, screen, userEvent, waitFor } from '../../../../.storybook/test-api.ts';
import { Button } from '../actions/button.tsx';
import { EmptyState } from '../feedback/empty-state.tsx';
import { Badge } from './badge.tsx';
import { DataTable, type DataTableProps } from './data-table.tsx';
import type { DataTableColumn } from './table-columns.tsx';

interface Member {
  name: string;
  email: string;
  days: number;
}

const MEMBERS: Member[] = Array.from({ length: 23 }, (_, index) => ({
  name: `Sample Trader ${index + 1}`,
  email: `trader${index + 1}@example.com`,
  days: (index * 15) % 60,
}));

const columns: DataTableColumn<Member>[] = [
  { header: 'Name', cell: (member) => member.name, className: 'font-medium' },
  { header: 'Email', cell: (member) => member.email, className: 'text-muted' },
  {
    header: 'Status',
    cell: ({ days }) => (days ? <Badge tone="gain">Active</Badge> : <Badge>Inactive</Badge>),
  },
  { header: 'Validity', cell: (member) => `${member.days} Days`, numeric: true },
];

const meta = {
  title: 'Display/DataTable',
  component: DataTable,
  args: {
    label: 'Users',
    columns,
    rows: MEMBERS,
    rowKey: (member) => member.email,
    query: { page: 1, pageSize: 5, search: '' },
    onQueryChange: fn(),
    totalPages: 5,
    className: 'max-w-3xl',
  },
  render: (args) => {
    const { page, pageSize, search } = args.query;
    const found = args.rows.filter((member) => member.email.includes(search));
    return (
      <DataTable
        {...args}
        rows={found.slice((page - 1) * pageSize, page * pageSize)}
        totalPages={Math.ceil(found.length / pageSize)}
      />
    );
  },
} satisfies Meta<DataTableProps<Member>>;

export default meta;
type Story = StoryObj<DataTableProps<Member>>;

const pageInput = () => screen.getByRole('textbox', { name: /Page/ });

export const Default: Story = {
  args: {
    toolbar: (
      <Button variant="secondary">
        <Download /> Export
      </Button>
    ),
  },
};

/** A typed page is brought within the first and the last. Anything else leaves the page as it is. */
export const Paging: Story = {
  parameters: noSnapshot,
  play: async () => {
    await userEvent.click(screen.getByRole('button', { name: 'Next page' }));
    await expect(screen.getAllByRole('row')[1]).toHaveTextContent('trader6@example.com');
    for (const [typed, page] of [
      ['99', '5'],
      ['abc', '5'],
      ['0', '1'],
      [' 3 ', '3'],
      ['-2', '1'],
    ]) {
      await userEvent.clear(pageInput());
      await userEvent.keyboard(`${typed}{Enter}`);
      await expect(pageInput()).toHaveValue(page);
    }
  },
};

/** A page past the end is corrected, and a new page size goes back to the first. */
export const PageSize: Story = {
  parameters: noSnapshot,
  args: { query: { page: 9, pageSize: 5, search: '' } },
  play: async ({ args }) => {
    await waitFor(() => expect(pageInput()).toHaveValue('5'));
    await userEvent.click(screen.getByRole('combobox', { name: 'Rows per page' }));
    const sizes = await screen.findAllByRole('option');
    await expect(sizes.map((size) => size.textContent)).toEqual(['5', '15', '25', '50', '100']);
    await userEvent.click(screen.getByRole('option', { name: '15' }));
    await expect(args.onQueryChange).toHaveBeenLastCalledWith({
      page: 1,
      pageSize: 15,
      search: '',
    });
    await expect(await screen.findAllByRole('row')).toHaveLength(16);
  },
};

/** A search is trimmed, sent once typing pauses, and starts from the first page. */
export const Searching: Story = {
  parameters: noSnapshot,
  args: { query: { page: 2, pageSize: 5, search: '' } },
  play: async ({ args }) => {
    await userEvent.type(screen.getByRole('searchbox'), ' trader21 ');
    await waitFor(() => expect(screen.getAllByRole('row')).toHaveLength(2));
    await expect(args.onQueryChange).toHaveBeenLastCalledWith({
      page: 1,
      pageSize: 5,
      search: 'trader21',
    });
    await expect(screen.getByRole('searchbox')).toHaveValue(' trader21 ');
  },
};

/** A button in the toolbar acts on what has been typed, without waiting for the pause. */
export const SearchThenExport: Story = {
  parameters: noSnapshot,
  args: Default.args,
  play: async ({ args }) => {
    await userEvent.type(screen.getByRole('searchbox'), 'er2');
    await userEvent.click(screen.getByRole('button', { name: 'Export' }));
    await expect(args.onQueryChange).toHaveBeenLastCalledWith({
      page: 1,
      pageSize: 5,
      search: 'er2',
    });
  },
};

export const CardsOnAPhone: Story = {
  globals: onPhone,
  args: {
    rows: MEMBERS.slice(0, 2),
    columns: [
      ...columns.map((column) =>
        column.header === 'Email' ? { ...column, onPhone: 'wide' as const } : column,
      ),
      {
        header: 'Action',
        onPhone: 'action',
        cell: ({ name }) => (
          <Button variant="secondary" size="sm" aria-label={`Update ${name}`}>
            Update
          </Button>
        ),
      },
    ],
  },
  play: async () => {
    const action = screen.getByRole('button', { name: 'Update Sample Trader 1' });
    await expect(action.getBoundingClientRect().right).toBeLessThan(innerWidth);
    await expect(screen.getByRole('table').scrollWidth).toBeLessThan(innerWidth);
  },
};

export const Loading: Story = { args: { loading: true } };

export const Empty: Story = {
  args: { rows: [] },
  play: async ({ canvasElement }) => {
    await expect(canvasElement).toHaveTextContent('No data found.');
  },
};

export const Failed: Story = {
  args: {
    rows: [],
    empty: (
      <EmptyState
        tone="error"
        title="The users could not be loaded"
        action={<Button variant="secondary">Retry</Button>}
      />
    ),
  },
};

export const LongText: Story = {
  args: { searchable: false, rows: [{ name: LONG_TEXT, email: 'trader@example.com', days: 30 }] },
};
