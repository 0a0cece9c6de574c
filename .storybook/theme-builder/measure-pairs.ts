import type { Theme } from '@app/ui';
import { PAIRS, type ColourPair } from '../docs/colour-pairs.ts';
import { contrast } from '../docs/read-tokens.ts';

export const THEMES: readonly Theme[] = ['light', 'dark'];

export interface MeasuredPair extends ColourPair {
  ratios: Record<Theme, number>;
}

function ratioIn(theme: Theme, { ink, paper }: ColourPair): number {
  const probe = document.head.appendChild(document.createElement('template'));
  probe.className = theme;
  const ratio = contrast(ink, paper, probe);
  probe.remove();
  return ratio;
}

/** Every pair that an accent changes, measured in both themes from the page's style sheets. */
export function measureAccentPairs(): MeasuredPair[] {
  return PAIRS.filter(({ ink, paper }) => `${ink} ${paper}`.includes('accent')).map((pair) => ({
    ...pair,
    ratios: { light: ratioIn('light', pair), dark: ratioIn('dark', pair) },
  }));
}
