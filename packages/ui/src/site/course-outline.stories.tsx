import type { Meta, StoryObj } from '@storybook/react-vite';
import { LONG_TEXT } from '../../../../.storybook/story-presets.ts';
import { expect, screen, userEvent, waitFor } from '../../../../.storybook/test-api.ts';
import { CourseOutline } from './course-outline.tsx';

const FIRST = {
  id: 'start',
  title: 'Getting started',
  duration: '9 min',
  lectures: [
    { id: 'setup', title: 'Setting up', duration: '4:20' },
    { id: 'long', title: LONG_TEXT, duration: '4:40' },
  ],
};

const meta = {
  title: 'Site/CourseOutline',
  component: CourseOutline,
  args: {
    sections: [
      FIRST,
      {
        id: 'risk',
        title: 'Managing risk',
        duration: '3 min',
        lectures: [{ id: 'stop', title: 'When to stop', duration: '3:00' }],
      },
    ],
  },
} satisfies Meta<typeof CourseOutline>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Sections: Story = {
  play: async () => {
    await userEvent.click(screen.getByRole('button', { name: 'Managing risk 1 lecture · 3 min' }));
    await expect(screen.getByRole('listitem')).toHaveTextContent('When to stop');
    await expect(screen.getByRole('button', { name: /2 lectures/ })).toHaveAttribute(
      'aria-expanded',
      'false',
    );
  },
};

/** The only section starts open, and a lecture plays in a dialog. */
export const OneSection: Story = {
  args: { sections: [FIRST] },
  play: async () => {
    const watch = screen.getByRole('button', { name: 'Watch Setting up' });
    await userEvent.click(watch);
    await screen.findByRole('dialog', { name: 'Setting up' });
    await userEvent.keyboard('{Escape}');
    await waitFor(() => expect(watch).toHaveFocus());
  },
};

export const Loading: Story = {
  args: { sections: undefined },
  play: async ({ canvasElement }) => {
    await expect(canvasElement.querySelector('[aria-busy=true]')).toBeVisible();
  },
};
