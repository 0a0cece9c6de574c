import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { withLargeText } from '../../../../.storybook/reader-settings.ts';
import { noSnapshot, onPhone } from '../../../../.storybook/story-presets.ts';
import { expect, screen, userEvent } from '../../../../.storybook/test-api.ts';
import { Button } from '../actions/button.tsx';
import { Card } from '../display/card.tsx';
import { Hero } from './hero.tsx';

const meta = {
  title: 'Site/Hero',
  component: Hero,
  args: {
    tagline: 'Made for beginners',
    headline: 'Work to a plan',
    lead: 'Lessons and a tracker that tells you when to stop.',
    actions: (
      <>
        <Button size="lg">Get started</Button>
        <Button size="lg" variant="secondary">
          See pricing
        </Button>
      </>
    ),
    note: 'No result is guaranteed.',
  },
} satisfies Meta<typeof Hero>;

export default meta;
type Story = StoryObj<typeof meta>;

export const WithExample: Story = {
  args: { children: <Card>A working example goes here.</Card> },
  play: async () => {
    await expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent('Work to a plan');
  },
};

/** Nothing moves when the tagline and the headline arrive. */
export const ArrivingLate: Story = {
  parameters: noSnapshot,
  render: function Late(args) {
    const [loaded, setLoaded] = useState(false);
    const waiting = !loaded && { tagline: undefined, headline: undefined };
    return (
      <Hero
        {...args}
        {...waiting}
        actions={<Button onClick={() => setLoaded(true)}>Load</Button>}
      />
    );
  },
  play: async () => {
    const button = screen.getByRole('button', { name: 'Load' });
    const { top } = button.getBoundingClientRect();
    await expect(screen.queryByRole('heading')).toBeNull();
    await userEvent.click(button);
    await expect(screen.getByRole('heading')).toBeVisible();
    await expect(button.getBoundingClientRect().top).toBe(top);
  },
};

export const WithLargeText: Story = {
  globals: onPhone,
  beforeEach: withLargeText,
  play: async ({ canvasElement }) => {
    await expect(canvasElement.scrollWidth).toBe(canvasElement.clientWidth);
  },
};
