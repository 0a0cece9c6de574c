import type { Meta, StoryObj } from '@storybook/react-vite';
import { LONG_TEXT } from '../../../../.storybook/story-presets.ts';
import { expect, fn, screen, userEvent } from '../../../../.storybook/test-api.ts';
import { PlanCard, PlanCardSkeleton, PlanGrid } from './plan-card.tsx';

const meta = {
  title: 'Display/PlanCard',
  component: PlanCard,
  subcomponents: { PlanCardSkeleton, PlanGrid },
  args: {
    name: 'Monthly',
    price: '$49.00',
    period: '30 days',
    description: 'Everything, for one month.',
    features: [
      'S.O Tracker',
      'Broker Setup (Video)',
      'S.O Tracker Software Tutorial',
      'Demonstration #1',
      'Demonstration #2',
      'Signal Channel Access',
    ],
    onChoose: fn(),
  },
  decorators: [
    (Story) => (
      <div className="max-w-72 pt-3">
        <Story />
      </div>
    ),
  ],
} satisfies Meta<typeof PlanCard>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Pricing: Story = {
  args: { popular: true },
  play: async ({ args }) => {
    await expect(screen.getAllByRole('listitem')).toHaveLength(6);
    await expect(screen.getByRole('article')).toHaveTextContent('HOT SALE');
    await userEvent.click(screen.getByRole('button', { name: 'Choose' }));
    await expect(args.onChoose).toHaveBeenCalledTimes(1);
  },
};

/** A trial is never also a sale. */
export const PickerTrial: Story = {
  args: {
    variant: 'picker',
    trial: true,
    popular: true,
    name: 'Free trial',
    price: '$0.00',
    period: '7 days',
    description: 'Try all features free for 7 days. Limited-time offer!',
  },
  play: async () => {
    await expect(screen.getByRole('article')).toHaveTextContent('FREE 7 Days');
    await expect(screen.queryByText('HOT SALE')).toBeNull();
    await userEvent.click(screen.getByRole('button', { name: '+3 more' }));
    await expect(screen.getAllByRole('listitem')).toHaveLength(6);
    await expect(screen.getByRole('button', { name: 'Show less' })).toHaveFocus();
    await userEvent.keyboard('{Enter}');
    await expect(screen.getAllByRole('listitem')).toHaveLength(3);
  },
};

export const Busy: Story = {
  args: { variant: 'picker', busy: true },
  play: async ({ args }) => {
    await userEvent.click(screen.getByRole('button', { name: 'Processing...' }));
    await expect(args.onChoose).not.toHaveBeenCalled();
  },
};

export const Loading: Story = { render: () => <PlanCardSkeleton variant="picker" /> };

export const DisabledWithLongText: Story = {
  args: {
    disabled: true,
    name: LONG_TEXT,
    price: '$1,299,000.00',
    description: LONG_TEXT,
    features: [LONG_TEXT],
  },
};

/** What a buyer agrees to stands beside the button, and so does news that it has changed. */
export const RenewingAndChanged: Story = {
  args: {
    emphasised: true,
    terms: '$49.00 now, then every 30 days until you cancel. Cancel in Profile at any time.',
    notice: 'This plan has just changed. It was $39.00 every 30 days.',
  },
  play: async () => {
    await expect(screen.getByRole('alert')).toHaveTextContent('It was $39.00');
    await expect(screen.getByRole('button').previousElementSibling).toHaveTextContent(
      'until you cancel',
    );
  },
};
