import type { Meta, StoryObj } from '@storybook/react-vite';
import { CalendarRange, Ellipsis, Gauge, Radio } from 'lucide-react';
import { withLargeText } from '../../../../.storybook/reader-settings.ts';
import { onPhone, wholePage } from '../../../../.storybook/story-presets.ts';
import { expect, logged, screen, userEvent } from '../../../../.storybook/test-api.ts';
import { BottomBar } from './bottom-bar.tsx';

const openMore = logged('openMore');

const meta = {
  title: 'Navigation/BottomBar',
  component: BottomBar,
  parameters: { ...wholePage },
  globals: onPhone,
  args: {
    activeHref: '#tracker',
    items: [
      { label: 'Tracker', href: '#tracker', icon: <Gauge /> },
      { label: 'Signals', href: '#signals', icon: <Radio /> },
      { label: 'History', href: '#history', icon: <CalendarRange /> },
      { label: 'More', icon: <Ellipsis />, onClick: openMore },
    ],
  },
} satisfies Meta<typeof BottomBar>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  play: async () => {
    await expect(screen.getByRole('link', { current: 'page' })).toHaveTextContent('Tracker');
    await expect(screen.getByRole('navigation').offsetHeight).toBe(49);
    await userEvent.click(screen.getByRole('button', { name: 'More' }));
    await expect(openMore).toHaveBeenCalledTimes(1);
  },
};

/** The labels grow by a third at most, so that the bar leaves the screen to the page. */
export const LargeText: Story = {
  beforeEach: withLargeText,
  play: () => expect(screen.getByRole('navigation').offsetHeight).toBe(49),
};
