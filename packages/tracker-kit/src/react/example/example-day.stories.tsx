import type { Meta, StoryObj } from '@storybook/react-vite';
import { translatePage, withLargeText } from '../../../../../.storybook/reader-settings.ts';
import { noSnapshot, onPhone } from '../../../../../.storybook/story-presets.ts';
import { expect, screen, userEvent } from '../../../../../.storybook/test-api.ts';
import { MODES } from '../../modes.ts';
import { ExampleDay } from './example-day.tsx';

const meta = {
  title: 'Tracker/ExampleDay',
  component: ExampleDay,
  args: {
    settings: {
      mode: 'CONSERVATIVE',
      ...MODES.CONSERVATIVE,
      init_balance: '2000.00',
      target_type: '$',
      target: '20.00',
      broker_percent: '80.00',
      m_multiplier: '2.25',
      stop_loss: '150.00',
    },
    defaultMarks: [{ marking_type: 'complete' }],
  },
} satisfies Meta<typeof ExampleDay>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Labelled: Story = {
  play: async () => {
    await expect(screen.getByRole('region', { name: 'Example of the tracker' })).toHaveTextContent(
      'Made-up figures, not a record of results.',
    );
  },
};

export const BooksALossAndRestartsWhileTranslated: Story = {
  parameters: noSnapshot,
  play: async ({ canvasElement }) => {
    translatePage();
    await userEvent.click(screen.getByRole('button', { name: 'Lost Trade' }));
    await expect(canvasElement).toHaveTextContent('1,999.40');
    await userEvent.click(screen.getByRole('button', { name: 'Restart the example' }));
    await expect(canvasElement).toHaveTextContent('2,002.40');
  },
};

export const WithLargeText: Story = {
  globals: onPhone,
  beforeEach: withLargeText,
  play: async ({ canvasElement }) => {
    await expect(canvasElement.scrollWidth).toBe(canvasElement.clientWidth);
  },
};
