import { accentCss } from '@app/tracker-kit/brand';

export interface ThemeChoice {
  /** `#rrggbb`, or null for the default accent. */
  accent: string | null;
  /** Of a button or a field, in pixels. */
  radius: number;
}

/** Each step of the radius scale as a multiple of a button's, as in the default tokens. */
const RADIUS_STEPS = { sm: 0.75, md: 1, lg: 1.5, xl: 2 };

function radiusCss(radius: number): string {
  const lines = Object.entries(RADIUS_STEPS).map(
    ([step, times]) => `  --so-radius-${step}: ${(radius * times) / 16}rem;\n`,
  );
  return `:root {\n${lines.join('')}}\n`;
}

/** The style sheet that gives an app this theme. */
export function themeCss({ accent, radius }: ThemeChoice): string {
  return accent ? `${accentCss(accent)}\n${radiusCss(radius)}` : radiusCss(radius);
}
