import type { Meta, StoryObj } from '@storybook/react-vite';
import { Mail, MapPin, MessageCircle, Phone } from 'lucide-react';
import { expect, screen } from '../../../../.storybook/test-api.ts';
import { ContactList } from './contact-list.tsx';

const meta = {
  title: 'Site/ContactList',
  component: ContactList,
  args: {
    ways: [
      {
        label: 'E-mail',
        icon: <Mail />,
        text: 'help@example.com',
        href: 'mailto:help@example.com',
      },
      {
        label: 'Messaging',
        icon: <MessageCircle />,
        text: 'Chat with us',
        href: 'https://example.com',
      },
      { label: 'Office', icon: <MapPin />, text: '1 Example Street\nExampleton', verbatim: true },
      { label: 'Telephone', icon: <Phone />, text: '' },
    ],
  },
} satisfies Meta<typeof ContactList>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Known: Story = {
  play: async () => {
    await expect(screen.getByRole('link', { name: 'Chat with us' })).toHaveAttribute(
      'target',
      '_blank',
    );
    await expect(screen.getByRole('link', { name: /^help/ })).not.toHaveAttribute('target');
    await expect(screen.queryByText('Telephone')).toBeNull();
  },
};

export const Loading: Story = {
  args: { loading: true },
  play: async () => {
    await expect(screen.getAllByRole('listitem')).toHaveLength(4);
    await expect(screen.queryByRole('link')).toBeNull();
  },
};
