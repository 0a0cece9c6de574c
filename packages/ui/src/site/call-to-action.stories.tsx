import type { Meta, StoryObj } from '@storybook/react-vite';
import { withLargeText } from '../../../../.storybook/reader-settings.ts';
import { onPhone } from '../../../../.storybook/story-presets.ts';
import { expect, screen } from '../../../../.storybook/test-api.ts';
import { Button } from '../actions/button.tsx';
import { CallToAction } from './call-to-action.tsx';

const meta = {
  title: 'Site/CallToAction',
  component: CallToAction,
  args: {
    title: 'Plan your first day',
    lead: 'The free trial asks for no card.',
    actions: (
      <>
        <Button size="lg">Get started</Button>
        <Button size="lg" variant="secondary">
          See pricing
        </Button>
      </>
    ),
  },
} satisfies Meta<typeof CallToAction>;

export default meta;
type Story = StoryObj<typeof meta>;

export const TwoButtons: Story = {
  play: async () => {
    await expect(screen.getByRole('heading', { level: 2 })).toHaveTextContent(
      'Plan your first day',
    );
    await expect(screen.getAllByRole('button')).toHaveLength(2);
  },
};

export const WithLargeText: Story = {
  globals: onPhone,
  beforeEach: withLargeText,
  play: async ({ canvasElement }) => {
    await expect(canvasElement.scrollWidth).toBe(canvasElement.clientWidth);
  },
};
