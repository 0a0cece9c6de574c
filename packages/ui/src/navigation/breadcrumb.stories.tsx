import type { Meta, StoryObj } from '@storybook/react-vite';
import { LONG_TEXT } from '../../../../.storybook/story-presets.ts';
import { expect, screen, userEvent } from '../../../../.storybook/test-api.ts';
import { Breadcrumb } from './breadcrumb.tsx';

const meta = {
  title: 'Navigation/Breadcrumb',
  component: Breadcrumb,
  args: { items: [{ label: 'Home', href: '#dashboard' }, { label: 'Tutorials' }] },
} satisfies Meta<typeof Breadcrumb>;

export default meta;
type Story = StoryObj<typeof meta>;

/** Links are drawn by the `linkComponent`, so any router's can be used. */
export const Default: Story = {
  args: {
    linkComponent: ({ children, ...props }) => (
      <a data-router="" {...props}>
        {children}
      </a>
    ),
  },
  play: async () => {
    await userEvent.tab();
    await expect(screen.getByRole('link', { name: 'Home' })).toHaveFocus();
    await expect(screen.getByRole('link')).toHaveAttribute('data-router');
    await expect(screen.getByText('Tutorials')).toHaveAttribute('aria-current', 'page');
  },
};

export const LongText: Story = {
  args: {
    className: 'max-w-sm',
    items: [{ label: 'Home', href: '#dashboard' }, { label: LONG_TEXT }],
  },
};
