// CSS values in the forms of the Design Tokens Format Module 2025.10. Of the forms that it allows,
// these are the ones that Figma's variables take: sRGB, pixels and a single font name.
import { clampRgb, formatHex, rgb } from 'culori';
import { list } from 'postcss';

export interface Colour {
  colorSpace: 'srgb';
  components: number[];
  alpha: number;
  hex: string;
}

export interface Dimension {
  value: number;
  unit: 'px';
}

export interface Shadow extends Record<'offsetX' | 'offsetY' | 'blur' | 'spread', Dimension> {
  color: Colour;
}

const PIXELS_IN_A_REM = 16;
const rounded = (value: number): number => Number(value.toFixed(4));

export function colour(css: string): Colour {
  const parsed = rgb(css);
  if (!parsed) throw new Error(`"${css}" is not a colour.`);
  const { r, g, b, alpha = 1 } = clampRgb(parsed);
  return { colorSpace: 'srgb', components: [r, g, b].map(rounded), alpha, hex: formatHex(parsed) };
}

/** @param em The font size in pixels, for a length in `em`. */
export function dimension(css: string, em = Number.NaN): Dimension {
  const [, number, unit] = /^(-?[\d.]+)(px|rem|em)?$/.exec(css) ?? [];
  const value = Number(number) * (unit === 'rem' ? PIXELS_IN_A_REM : unit === 'em' ? em : 1);
  if (Number.isNaN(value)) throw new Error(`"${css}" is not a length.`);
  return { value: rounded(value), unit: 'px' };
}

export function shadows(css: string): Shadow[] {
  return list.comma(css).map((layer) => {
    const parts = list.space(layer);
    const [x = '', y = '', blur = '0', spread = '0'] = parts.slice(0, -1);
    return {
      color: colour(parts.at(-1) ?? ''),
      offsetX: dimension(x),
      offsetY: dimension(y),
      blur: dimension(blur),
      spread: dimension(spread),
    };
  });
}

/** The first family of a stack. Only its npm package adds "Variable" to the name. */
export function fontFamily(css: string): string {
  return (list.comma(css)[0] ?? '').replaceAll("'", '').replace(/ Variable$/, '');
}
