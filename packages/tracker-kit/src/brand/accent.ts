import {
  clampChroma,
  formatHex,
  modeLrgb,
  modeOklch,
  modeRgb,
  parseHex,
  useMode as addMode,
  wcagContrast,
} from 'culori/fn';

/** What one theme's four accent tokens become, as `#rrggbb`. */
export interface AccentColours {
  /** Text and icons. */
  accent: string;
  /** A fill under `onAccent`. */
  solid: string;
  /** A tint under `accent` and under ordinary text. */
  soft: string;
  onAccent: string;
}

/** WCAG AA asks for 4.5 and, of a control's fill, 3. The rest allows for a pressed or hovered state. */
const TEXT_CONTRAST = 5.2;
const FILL_CONTRAST = 3.05;
const STEP = 0.005;
const WHITE = '#ffffff';

/** In each theme: the tint's lightness and most chroma, and the ground that is hardest to stand out from. */
const THEMES = {
  light: { tint: { l: 0.962, c: 0.02 }, ground: '#f0f2f6', away: -STEP },
  dark: { tint: { l: 0.27, c: 0.05 }, ground: '#1e2129', away: STEP },
};

/** `#rrggbb` for a hex colour as people type it, with or without `#` and in three digits or six. */
export function readAccent(typed: string): string | null {
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/i.exec(typed.trim())?.[1];
  return digits ? formatHex(parseHex(digits)!) : null;
}

/**
 * The accent tokens for any colour. Its hue stays, and its lightness moves only as far as AA contrast needs.
 * @param colour As `readAccent` returns it.
 */
export function accentColours(colour: string): Record<keyof typeof THEMES, AccentColours> {
  addMode(modeRgb);
  addMode(modeLrgb);
  const chosen = addMode(modeOklch)(colour);
  if (!chosen) throw new RangeError(`"${colour}" is not a hex colour.`);

  const shade = (l: number, c = chosen.c): string =>
    formatHex(clampChroma({ ...chosen, l, c }, 'oklch'));
  /** Ends by black or white at the latest, which stand out from every ground on their side. */
  const nearest = (step: number, contrast: number, grounds: string[]): string => {
    let { l } = chosen;
    while (grounds.some((ground) => wcagContrast(shade(l), ground) < contrast)) l += step;
    return shade(l);
  };
  const inTheme = ({ tint, ground, away }: (typeof THEMES)['light']): AccentColours => {
    const soft = shade(tint.l, Math.min(chosen.c, tint.c));
    const accent = nearest(away, TEXT_CONTRAST, [ground, soft]);
    const fill = nearest(away, FILL_CONTRAST, [ground]);
    const takesWhite = wcagContrast(fill, WHITE) >= 4.5;
    // Under a light theme's white label the text's shade serves. A dark theme's bright fill takes dark ink.
    if (away < 0) return { accent, solid: accent, soft, onAccent: WHITE };
    return takesWhite
      ? { accent, solid: fill, soft, onAccent: WHITE }
      : { accent, solid: accent, soft, onAccent: shade(0.16, 0.01) };
  };
  return { light: inTheme(THEMES.light), dark: inTheme(THEMES.dark) };
}

/** The style sheet that gives both themes this accent. */
export function accentCss(colour: string): string {
  const { light, dark } = accentColours(colour);
  const block = (selector: string, { accent, solid, soft, onAccent }: AccentColours): string =>
    [
      `${selector} {`,
      `  --so-accent: ${accent};`,
      `  --so-accent-solid: ${solid};`,
      `  --so-accent-soft: ${soft};`,
      `  --so-on-accent: ${onAccent};`,
      '}',
    ].join('\n');
  return `${block(':root,\n.light', light)}\n\n${block('.dark', dark)}\n`;
}
