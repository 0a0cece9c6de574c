import type { Meta, StoryObj } from '@storybook/react-vite';
import { useEffect, useRef } from 'react';
import { noSnapshot } from '../story-presets.ts';
import { expect } from '../test-api.ts';

// A test of Storybook's own set-up, so it is not in the sidebar.
export default {
  title: 'Set-up/Play',
  tags: ['!dev', '!autodocs'],
  parameters: noSnapshot,
} satisfies Meta;

export const StartsAfterTheEffects: StoryObj = {
  render: function Listening() {
    const line = useRef<HTMLParagraphElement>(null);
    useEffect(() => line.current?.setAttribute('data-listening', ''), []);
    return <p ref={line}>A play function may press a key at once.</p>;
  },
  play: ({ canvasElement }) =>
    expect(canvasElement.querySelector('[data-listening]')).not.toBeNull(),
};
