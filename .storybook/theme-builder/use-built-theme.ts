import { readAccent } from '@app/tracker-kit/brand';
import { useEffect, useLayoutEffect, useState } from 'react';
import { measureAccentPairs, type MeasuredPair } from './measure-pairs.ts';
import { keepTheme, keptTheme, showKeptTheme, showTheme } from './page-theme.ts';
import type { ThemeChoice } from './theme-css.ts';

const FIRST_CHOICE: ThemeChoice = { accent: '#7a1fa2', radius: 8 };

export interface BuiltTheme {
  /** Holds the last good colour while the typed one is not. */
  choice: ThemeChoice;
  typed: string;
  error: string | undefined;
  /** Whether every other story has this theme too. */
  isKept: boolean;
  pairs: MeasuredPair[];
  setTyped: (typed: string) => void;
  setRadius: (radius: number) => void;
  setIsKept: (isKept: boolean) => void;
}

/** The builder's choices, which style the page for as long as it is open. */
export function useBuiltTheme(): BuiltTheme {
  const [choice, setChoice] = useState(() => keptTheme() ?? FIRST_CHOICE);
  const [typed, setTyped] = useState(choice.accent ?? '');
  const [isKept, setIsKept] = useState(() => keptTheme() !== null);
  const [pairs, setPairs] = useState<MeasuredPair[]>([]);

  useEffect(() => keepTheme(isKept ? choice : null), [isKept, choice]);
  useLayoutEffect(() => {
    showTheme(choice);
    // oxlint-disable-next-line react/set-state-in-effect -- It measures what the line above styled.
    setPairs(measureAccentPairs());
    return showKeptTheme;
  }, [choice]);

  const isReadable = (text: string): boolean => !text.trim() || readAccent(text) !== null;
  return {
    choice,
    typed,
    error: isReadable(typed)
      ? undefined
      : `Type a hex colour of 3 or 6 digits, such as #7a1fa2. The page still shows ${choice.accent ?? 'the default'}.`,
    isKept,
    pairs,
    setTyped(text) {
      setTyped(text);
      if (isReadable(text)) setChoice({ ...choice, accent: readAccent(text) });
    },
    setRadius: (radius) => setChoice({ ...choice, radius }),
    setIsKept,
  };
}
