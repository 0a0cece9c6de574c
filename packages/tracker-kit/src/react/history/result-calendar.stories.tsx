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
