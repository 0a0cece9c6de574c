import type { Args, StoryContext } from '@storybook/react-vite';
import { useEffect, useRef, useState } from 'react';
import { UPDATE_STORY_ARGS } from 'storybook/internal/core-events';
import { addons } from 'storybook/preview-api';
import { logAction } from '../log-action.ts';

interface Held {
  value: unknown;
  /** The arg as last seen. When a control changes it, the control wins. */
  arg: unknown;
  /** Values sent to Controls that have yet to come back, by when more may have been typed. */
  echoes: unknown[];
}

/** `onWinRateChange` reports on `winRate`. */
function stateOf(callback: string): string | undefined {
  const [, first, rest] = /^on([A-Z])(\w*)Change$/.exec(callback) ?? [];
  return first && first.toLowerCase() + rest;
}

/** Most optional callbacks add a button by being there. These only listen. */
function onlyListens(callback: string, argTypes: StoryContext['argTypes']): boolean {
  const state = /^on(\w+)Change$/.exec(callback)?.[1];
  return state ? `default${state}` in argTypes : callback === 'onBlur';
}

function afterControls(held: Record<string, Held>, args: Args): Record<string, Held> {
  if (Object.entries(held).every(([name, { arg }]) => Object.is(arg, args[name]))) return held;
  return Object.fromEntries(
    Object.entries(held).flatMap(([name, each]) => {
      const arg: unknown = args[name];
      if (Object.is(arg, each.arg)) return [[name, each]];
      const echo = each.echoes.indexOf(arg);
      return echo < 0 ? [] : [[name, { ...each, arg, echoes: each.echoes.slice(echo + 1) }]];
    }),
  );
}

/** Whether a person, and not a play function, has used the story. */
function useIsInUse(): { readonly current: boolean } {
  const isInUse = useRef(false);
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['pointerdown', 'keydown']) {
      window.addEventListener(type, (event) => (isInUse.current ||= event.isTrusted), {
        capture: true,
        signal: listening.signal,
      });
    }
    return () => listening.abort();
  }, []);
  return isInUse;
}

/**
 * A story's args, as an app would pass them: `value` follows `onValueChange`, and so on for each such
 * pair, and every `on…` prop is logged. The state is held here because Storybook's own args change
 * too late for typing, and would start the next run of a play function where the last one ended.
 */
export function useLiveArgs(args: Args, context: StoryContext): Args {
  const { id, argTypes, initialArgs, parameters, viewMode } = context;
  const [stored, setHeld] = useState<Record<string, Held>>({});
  const held = afterControls(stored, args);
  if (held !== stored) setHeld(held);
  const isInUse = useIsInUse();

  function hold(name: string, value: unknown): void {
    const isSent = isInUse.current && viewMode === 'story';
    setHeld((all) => {
      const { arg, echoes } = all[name] ?? { arg: args[name], echoes: [] };
      return { ...all, [name]: { value, arg, echoes: isSent ? [...echoes, value] : echoes } };
    });
    if (!isSent) return;
    addons.getChannel().emit(UPDATE_STORY_ARGS, { storyId: id, updatedArgs: { [name]: value } });
  }

  const live = { ...args };
  for (const [name, { value }] of Object.entries(held)) live[name] = value;
  for (const name of Object.keys({ ...argTypes, ...args })) {
    const given: unknown = args[name];
    const isAdded = !(name in initialArgs) && onlyListens(name, argTypes);
    if (!/^on[A-Z]/.test(name) || (typeof given !== 'function' && !isAdded)) continue;
    const state = parameters.fixedArgs ? undefined : stateOf(name);
    live[name] = (...values: unknown[]): unknown => {
      logAction(name, ...values);
      if (state && (state in args || state in initialArgs)) hold(state, values[0]);
      return typeof given === 'function' ? given(...values) : undefined;
    };
  }
  return live;
}
