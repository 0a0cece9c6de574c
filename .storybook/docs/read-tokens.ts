import themeCss from '../../packages/ui/src/theme.css?raw';

/** The names that the theme entry defines under one Tailwind namespace, such as `color`. */
export function tokenNames(namespace: 'color' | 'text' | 'radius'): string[] {
  const names = themeCss.matchAll(new RegExp(`^\\s*--${namespace}-(\\w+(?:-\\w+)*):`, 'gm'));
  return [...names].flatMap(([, name]) => name ?? []);
}

/** The value that the theme entry gives a variable, such as `--text-lg--line-height`. */
export function themeValue(variable: string): string | undefined {
  return new RegExp(`${variable}: ([^;]+);`).exec(themeCss)?.[1];
}

/** A token's value inside an element, or else in the theme now showing. */
export function tokenValue(name: string, inside: Element = document.documentElement): string {
  return getComputedStyle(inside).getPropertyValue(`--so-${name}`).trim();
}

/** WCAG's relative luminance. Painting the colour leaves the OKLCH conversion to the browser. */
function luminance(colour: string): number {
  const canvas = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  if (!canvas) throw new Error('Reading a colour needs a 2D canvas.');
  canvas.fillStyle = colour;
  canvas.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = [...canvas.getImageData(0, 0, 1, 1).data]
    .map((byte) => byte / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The contrast ratio of two opaque CSS colours. */
export function colourContrast(first: string, second: string): number {
  const both = [luminance(first), luminance(second)];
  return (Math.max(...both) + 0.05) / (Math.min(...both) + 0.05);
}

/** The contrast ratio of two tokens. */
export function contrast(first: string, second: string, inside?: Element): number {
  return colourContrast(tokenValue(first, inside), tokenValue(second, inside));
}
