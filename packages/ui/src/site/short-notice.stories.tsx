import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from '../../../../.storybook/test-api.ts';
import { Button } from '../actions/button.tsx';
import { ShortNotice } from './short-notice.tsx';

const meta = {
  title: 'Site/ShortNotice',
  component: ShortNotice,
  args: {
    children: 'Your plan ends in 2 days',
    action: <Button size="sm">Renew</Button>,
  },
} satisfies Meta<typeof ShortNotice>;

export default meta;
type Story = StoryObj<typeof meta>;

export const WithAnAction: Story = {
  play: async () => {
    await expect(screen.getByRole('note')).toContainElement(
      screen.getByRole('button', { name: 'Renew' }),
    );
    await expect(screen.queryByRole('alert')).toBeNull();
  },
};
