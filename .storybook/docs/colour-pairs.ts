export interface ColourPair {
  ink: string;
  paper: string;
  /** The ratio that WCAG 2.2 AA asks of it. */
  least: number;
}

const NEUTRALS = ['surface', 'raised', 'subtle'];

/** Each foreground, on each background that it is used on. */
export const PAIRS: ColourPair[] = [
  ...['text', 'muted'].map((ink) => ({
    ink,
    least: 4.5,
    on: [...NEUTRALS, 'accent-soft', 'gain-soft', 'loss-soft', 'warning-soft'],
  })),
  ...['accent', 'gain', 'loss', 'warning'].map((ink) => ({
    ink,
    least: 4.5,
    on: [...NEUTRALS, `${ink}-soft`],
  })),
  { ink: 'on-accent', least: 4.5, on: ['accent-solid'] },
  { ink: 'on-solid', least: 4.5, on: ['gain-solid', 'loss-solid'] },
  { ink: 'control', least: 3, on: ['surface', 'raised'] },
].flatMap(({ on, ...pair }) => on.map((paper) => ({ ...pair, paper })));
