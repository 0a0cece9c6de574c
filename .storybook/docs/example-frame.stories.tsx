import type { Meta, StoryObj } from '@storybook/react-vite';
import { exampleBeside } from '../examples/example-files.ts';
import { LiveExample } from '../examples/live-example.tsx';
import { noSnapshot, wholePage } from '../story-presets.ts';

export default {
  title: 'Example frame',
  tags: ['!dev', '!autodocs', '!test'],
  parameters: { ...wholePage, ...noSnapshot },
} satisfies Meta;

/** What a docs page loads into its frame. The frame's name says whose example to draw. */
export const Page: StoryObj = {
  loaders: [async () => ({ files: await exampleBeside(window.name) })],
  render: (_, { loaded }) =>
    loaded.files ? (
      <LiveExample Example={loaded.files.Example} />
    ) : (
      <main>Open a component's Docs page to see its example.</main>
    ),
};
