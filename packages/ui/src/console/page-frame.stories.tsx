import type { Meta, StoryObj } from '@storybook/react-vite';
import { LONG_TEXT, onPhone } from '../../../../.storybook/story-presets.ts';
import { expect, screen } from '../../../../.storybook/test-api.ts';
import { Button } from '../actions/button.tsx';
import { Card } from '../display/card.tsx';
import { PageFrame } from './page-frame.tsx';

const meta = {
  title: 'Console/PageFrame',
  component: PageFrame,
  args: {
    title: 'Sample Member',
    description: 'member@example.com',
    narrow: true,
    actions: (
      <>
        <Button variant="secondary">Ban</Button>
        <Button>Add days</Button>
      </>
    ),
  },
  render: (args) => (
    <PageFrame {...args}>
      <Card title="Grants" description="Days of access, newest first." />
      <Card title="Payments" description="Newest first." />
    </PageFrame>
  ),
} satisfies Meta<typeof PageFrame>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Narrow: Story = {
  play: async () => {
    const outline = screen.getAllByRole('heading').map((each) => each.tagName + each.textContent);
    await expect(outline).toEqual(['H1Sample Member', 'H2Grants', 'H2Payments']);
    await expect(screen.getByRole('region', { name: 'Grants' }).offsetWidth).toBeLessThanOrEqual(
      896,
    );
  },
};

export const ButtonsShareThePhonesWidth: Story = {
  args: { description: LONG_TEXT },
  globals: onPhone,
  play: async () => {
    const [first, second] = screen
      .getAllByRole('button')
      .map((each) => each.getBoundingClientRect());
    const card = screen.getByRole('region', { name: 'Grants' }).getBoundingClientRect();
    await expect([first?.left, second?.right]).toEqual([card.left, card.right]);
  },
};
