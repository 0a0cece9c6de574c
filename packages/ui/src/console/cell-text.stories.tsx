import type { Meta, StoryObj } from '@storybook/react-vite';
import { LONG_TEXT, onDesktop, onPhone } from '../../../../.storybook/story-presets.ts';
import { expect, screen } from '../../../../.storybook/test-api.ts';
import { Badge } from '../display/badge.tsx';
import { Table, TableBody, TableCell, TableRow } from '../display/table.tsx';
import { CellText } from './cell-text.tsx';

const meta = {
  title: 'Console/CellText',
  component: CellText,
  args: { children: LONG_TEXT },
  render: (args) => (
    <Table label="Example">
      <TableBody>
        <TableRow>
          <TableCell>
            <CellText {...args} />
          </TableCell>
        </TableRow>
      </TableBody>
    </Table>
  ),
} satisfies Meta<typeof CellText>;

export default meta;
type Story = StoryObj<typeof meta>;

export const WrapsBesideItsBadges: Story = {
  args: { badges: <Badge tone="warning">Banned</Badge>, narrowDetail: 'Only on a phone' },
  globals: onDesktop,
  play: async () => {
    const text = screen.getByText(LONG_TEXT);
    await expect(text.offsetWidth).toBeLessThan(288);
    await expect(text.scrollWidth).toBe(text.clientWidth);
    await expect(screen.getByText('Only on a phone')).not.toBeVisible();
  },
};

export const StandsInForHiddenColumns: Story = {
  args: { fill: true, detail: 'Reason: two\nlines', narrowDetail: '18 May 2026, by Ada' },
  globals: onPhone,
  play: async () => {
    await expect(screen.getByRole('cell').innerText).toMatch(/two\nlines\s+18 May 2026, by Ada/);
    await expect(screen.queryByRole('group', { name: /scrollable/ })).toBeNull();
  },
};
