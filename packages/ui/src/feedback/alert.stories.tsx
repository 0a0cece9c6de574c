import type { Meta, StoryObj } from '@storybook/react-vite';
import { LONG_TEXT } from '../../../../.storybook/story-presets.ts';
import { Button } from '../actions/button.tsx';
import { Alert } from './alert.tsx';

const meta = {
  title: 'Feedback/Alert',
  component: Alert,
  args: { className: 'max-w-xl', children: 'Your plan ends in 3 days.' },
} satisfies Meta<typeof Alert>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Types: Story = {
  render: (args) => (
    <div className="grid gap-3">
      <Alert {...args} />
      <Alert {...args} type="success" title="Target reached">
        Stop for today.
      </Alert>
      <Alert {...args} type="warning" title="The next stake passes your stop loss">
        Losing it would put the day at −58.19.
      </Alert>
      <Alert
        {...args}
        type="error"
        action={
          <Button size="sm" variant="secondary">
            Retry
          </Button>
        }
      >
        The plans could not be loaded.
      </Alert>
    </div>
  ),
};

export const LongText: Story = { args: { title: LONG_TEXT, children: LONG_TEXT } };
