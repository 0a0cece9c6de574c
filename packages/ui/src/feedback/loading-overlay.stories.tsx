import type { Meta, StoryObj } from '@storybook/react-vite';
import { LONG_TEXT, noSnapshot } from '../../../../.storybook/story-presets.ts';
import { expect, screen } from '../../../../.storybook/test-api.ts';
import { Button } from '../actions/button.tsx';
import { CardContent } from '../display/card-parts.tsx';
import { Card } from '../display/card.tsx';
import { LoadingOverlay } from './loading-overlay.tsx';

const meta = {
  title: 'Feedback/LoadingOverlay',
  component: LoadingOverlay,
  args: {
    className: 'max-w-sm rounded-lg',
    children: (
      <Card title="Plan">
        <CardContent className="pt-16">
          <Button>Calculate</Button>
        </CardContent>
      </Card>
    ),
  },
} satisfies Meta<typeof LoadingOverlay>;

export default meta;
type Story = StoryObj<typeof meta>;

function isUnderThePointer(element: HTMLElement) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return document.elementFromPoint(x + width / 2, y + height / 2) === element;
}

export const Loading: Story = {
  play: async () => {
    await expect(screen.getByRole('status')).toHaveTextContent('Loading...');
    await expect(isUnderThePointer(screen.getByRole('button'))).toBe(false);
  },
};

export const Idle: Story = {
  parameters: noSnapshot,
  args: { loading: false },
  play: async () => {
    await expect(screen.getByRole('status')).toBeEmptyDOMElement();
    await expect(isUnderThePointer(screen.getByRole('button'))).toBe(true);
  },
};

export const LongText: Story = { args: { label: LONG_TEXT } };
