import type { Meta, StoryObj } from '@storybook/react-vite';
import { noSnapshot } from '../../../../../.storybook/story-presets.ts';
import { expect, fn, screen, userEvent } from '../../../../../.storybook/test-api.ts';
import { seededHistory } from '../../../test/seeded-days.ts';
import { ResultCalendar } from './result-calendar.tsx';

const meta = {
  title: 'History/ResultCalendar',
  component: ResultCalendar,
  args: {
    period: 'Month',
    date: '2026-05-18',
    today: '2026-05-22',
    days: seededHistory('2026-03-01', 82),
    hrefOf: (date) => `#${date}`,
  },
} satisfies Meta<typeof ResultCalendar>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Month: Story = {
  play: async () => {
    await userEvent.tab();
    const first = screen.getByRole('link', { name: /^Friday 1 May 2026: [+−]\d/ });
    await expect(first).toHaveFocus();
    await expect(first).toHaveAttribute('href', '#2026-05-01');
  },
};

export const Week: Story = { args: { period: 'Week' } };

export const Year: Story = { args: { period: 'Year' } };

export const NoDays: Story = { args: { days: [] } };

const opened = fn();

export const WithARouter: Story = {
  parameters: noSnapshot,
  args: {
    linkComponent: ({ href, children, ...props }) => (
      <a
        {...props}
        href={href}
        onClick={(event) => {
          event.preventDefault();
          opened(href);
        }}
      >
        {children}
      </a>
    ),
  },
  play: async () => {
    await userEvent.click(screen.getByRole('link', { name: /^Monday 18 May/ }));
    await userEvent.keyboard('{Tab}{Enter}');
    await expect(opened.mock.calls).toEqual([['#2026-05-18'], ['#2026-05-19']]);
  },
};

export const LargeAmountsAndNotes: Story = {
  args: {
    period: 'Week',
    noted: ['2026-05-17', '2026-05-19'],
    days: ['-14.50', '-14500.00', '1234567.89', '-0.35', '-9999999999.99', '0.00'].map(
      (profit, index) => ({ date: `2026-05-${18 + index}`, profit }),
    ),
  },
  play: async () => {
    const cells = screen.getAllByRole('link');
    await expect(cells[0]).toHaveAccessibleName('Sunday 17 May 2026: no plan, with a note');
    await expect(cells[1]?.innerText).toMatch(/−14\.50?$/);
    await expect(cells[2]?.innerText).toMatch(/−14(\.5K|,500\.00)$/);
    await expect(cells.filter((cell) => cell.scrollWidth > cell.clientWidth)).toEqual([]);
  },
};
