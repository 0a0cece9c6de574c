/** Another brand, for an element with the class `plum`. */
export const PLUM = `
  .plum {
    --so-accent: light-dark(oklch(0.48 0.17 330), oklch(0.79 0.12 330));
    --so-accent-solid: light-dark(oklch(0.48 0.17 330), oklch(0.53 0.18 330));
    --so-accent-soft: light-dark(oklch(0.96 0.02 330), oklch(0.28 0.06 330));
    --so-on-accent: white;
  }
`;

/** Every indigo, at any opacity, that the browser paints an element or its children with. */
export const indigosIn = (root: Element): string[] =>
  [...root.querySelectorAll('*')]
    .flatMap((element) => {
      const { color, backgroundColor, borderTopColor, fill, accentColor } =
        getComputedStyle(element);
      return [color, backgroundColor, borderTopColor, fill, accentColor];
    })
    .filter((colour) => {
      const [, space, first = '', second = ''] =
        /^ok(lch|lab)\(\S+ (\S+) ([^\s)]+)/.exec(colour) ?? [];
      const [chroma, hue] =
        space === 'lch'
          ? [+first, +second]
          : [Math.hypot(+first, +second), 360 + (Math.atan2(+second, +first) * 180) / Math.PI];
      return chroma > 0.015 && hue > 273 && hue < 280;
    });
