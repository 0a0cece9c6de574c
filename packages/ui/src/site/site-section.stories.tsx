import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from '../../../../.storybook/test-api.ts';
import { Card } from '../display/card.tsx';
import { SiteSection } from './site-section.tsx';

const meta = {
  title: 'Site/SiteSection',
  component: SiteSection,
  args: {
    title: 'Our Features',
    lead: 'What is in the box, and why it is there.',
    children: <Card>The content of the section.</Card>,
  },
} satisfies Meta<typeof SiteSection>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Stacked: Story = {
  play: async () => {
    await expect(screen.getByRole('region', { name: 'Our Features' })).toHaveTextContent(
      'The content of the section.',
    );
  },
};

export const Beside: Story = {
  args: { beside: true, note: 'Small print goes under the lead.' },
  play: async () => {
    const heading = screen.getByRole('heading').getBoundingClientRect();
    const content = screen.getByText('The content of the section.').getBoundingClientRect();
    await expect(content.left > heading.right).toBe(innerWidth >= 1024);
  },
};
