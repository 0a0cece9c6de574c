import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent } from '../../../../.storybook/test-api.ts';
import { SecretList } from './secret-list.tsx';

const CODES = [
  '4kq7m2-x9d0ha-t5wne3-8bzr6c',
  'p1vy8g-2jf4sm-c7h0qk-w3e9tn',
  'h6a3zd-r8m5xb-0n2gqv-k7t1yf',
];

const meta = {
  title: 'Forms/SecretList',
  component: SecretList,
  args: { label: 'Recovery codes', secrets: CODES, fileName: 'recovery-codes.txt' },
  decorators: (Story) => (
    <div className="max-w-sm">
      <Story />
    </div>
  ),
} satisfies Meta<typeof SecretList>;

export default meta;

export const CopiedOrSaved: StoryObj<typeof meta> = {
  play: async () => {
    const user = userEvent.setup();
    await user.click(screen.getByRole('button', { name: 'Copy' }));
    await screen.findByRole('button', { name: 'Copied' });
    await expect(await navigator.clipboard.readText()).toBe(CODES.join('\n'));
    const file = screen.getByRole('link', { name: 'Download' }).getAttribute('href') ?? '';
    await expect(decodeURIComponent(file)).toContain(CODES.join('\n'));
  },
};
