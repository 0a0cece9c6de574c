import type { Meta, StoryObj } from '@storybook/react-vite';
import { LONG_TEXT } from '../../../../.storybook/story-presets.ts';
import { expect, screen, userEvent } from '../../../../.storybook/test-api.ts';
import { Badge } from './badge.tsx';
import { Card } from './card.tsx';
import {
  Table,
  TableBody,
  TableCell,
  TableFooter,
  TableHead,
  TableHeader,
  TableRow,
} from './table.tsx';

const meta = {
  title: 'Display/Table',
  component: Table,
  subcomponents: { TableRow, TableHead, TableCell },
  args: { label: 'Sessions' },
} satisfies Meta<typeof Table>;

export default meta;
type Story = StoryObj<typeof meta>;

export const InACard: Story = {
  render: (args) => (
    <Card title="Sessions" flush className="max-w-xl">
      <Table {...args}>
        <TableHeader>
          <TableRow>
            <TableHead>Session</TableHead>
            <TableHead>Status</TableHead>
            <TableHead numeric>Result</TableHead>
          </TableRow>
        </TableHeader>
        <TableBody>
          <TableRow>
            <TableHead scope="row">1</TableHead>
            <TableCell>
              <Badge tone="gain">Completed</Badge>
            </TableCell>
            <TableCell numeric>+5.60</TableCell>
          </TableRow>
          <TableRow current>
            <TableHead scope="row">2</TableHead>
            <TableCell>
              <Badge tone="accent">Running</Badge>
            </TableCell>
            <TableCell numeric>−7.00</TableCell>
          </TableRow>
        </TableBody>
        <TableFooter>
          <TableRow>
            <TableCell colSpan={2}>Total</TableCell>
            <TableCell numeric>−1.40</TableCell>
          </TableRow>
        </TableFooter>
      </Table>
    </Card>
  ),
  play: async () => {
    await expect(screen.getByRole('table').parentElement).not.toHaveAttribute('tabindex');
  },
};

/** Too wide for its place, it scrolls in its own box and becomes a tab stop. */
export const LongText: Story = {
  render: (args) => (
    <Table {...args} className="max-w-sm">
      <TableHeader>
        <TableRow>
          <TableHead>Note</TableHead>
        </TableRow>
      </TableHeader>
      <TableBody>
        <TableRow>
          <TableCell>{LONG_TEXT}</TableCell>
        </TableRow>
      </TableBody>
    </Table>
  ),
  play: async () => {
    const box = await screen.findByRole('group', { name: 'Sessions, scrollable' });
    await userEvent.tab();
    await expect(box).toHaveFocus();
    await expect(document.documentElement.scrollWidth).toBeLessThanOrEqual(innerWidth);
  },
};
