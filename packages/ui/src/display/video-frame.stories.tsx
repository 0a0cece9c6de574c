import type { Meta, StoryObj } from '@storybook/react-vite';
import { noSnapshot } from '../../../../.storybook/story-presets.ts';
import { expect, screen, waitFor } from '../../../../.storybook/test-api.ts';
import { VideoFrame } from './video-frame.tsx';

const THUMBNAIL = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 160 90"><path d="M0 0h160v90H0z" fill="#23264d"/><path d="M0 70h40V55h40V60h40V25h40" fill="none" stroke="#7f87e0"/></svg>')}`;
const PLAYER = `data:text/html,${encodeURIComponent('<html lang="en"><title>Player</title><body style="background:#111">')}`;

const meta = {
  title: 'Display/VideoFrame',
  component: VideoFrame,
  args: { title: 'Welcome video', className: 'max-w-md' },
} satisfies Meta<typeof VideoFrame>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Thumbnail: Story = { args: { thumbnail: THUMBNAIL } };

export const NoThumbnail: Story = {};

/** The thumbnail fades once the player has loaded. */
export const Embed: Story = {
  parameters: noSnapshot,
  args: { src: PLAYER, thumbnail: THUMBNAIL },
  play: async ({ canvasElement }) => {
    await expect(screen.getByTitle('Welcome video').tagName).toBe('IFRAME');
    await waitFor(() =>
      expect(canvasElement.querySelector('[data-slot=video-cover]')).toHaveStyle({ opacity: '0' }),
    );
  },
};

export const BrokenFile: Story = {
  args: { src: 'data:video/mp4,', kind: 'file' },
  play: async () => {
    await expect(await screen.findByRole('alert')).toHaveTextContent(
      'This video could not be loaded.',
    );
  },
};
