import type { Args, Decorator, StoryContext } from '@storybook/react-vite';
import type { ReactElement } from 'react';
import { KeepLastGood } from './keep-last-good.tsx';
import { useLiveArgs } from './use-live-args.ts';

interface LiveStoryProps {
  Story: Parameters<Decorator>[0];
  args: Args;
  context: StoryContext;
}

function LiveStory({ Story, args, context }: LiveStoryProps): ReactElement {
  return <Story args={useLiveArgs(args, context)} />;
}

/** A component reads a `default…` prop once, so a change of one must draw it afresh. */
const defaultsIn = (args: Args): string =>
  JSON.stringify(Object.entries(args).filter(([name]) => /^default[A-Z]/.test(name)));

/** Makes a story follow its controls and its own callbacks. */
export const withLiveArgs: Decorator = (Story, context) => (
  <KeepLastGood args={context.args} initialArgs={context.initialArgs}>
    {(args) => <LiveStory key={defaultsIn(args)} {...{ Story, args, context }} />}
  </KeepLastGood>
);
