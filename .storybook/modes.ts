/** The widths in the toolbar. A story pins one with `globals: { viewport: { value: 'phone' } }`. */
export const VIEWPORTS = {
  phone: { width: 360, height: 740 },
  halfPhone: { width: 360, height: 400 },
  tablet: { width: 820, height: 900 },
  desktop: { width: 1280, height: 800 },
} as const;

/** What each story is photographed in, by Chromatic and by the local visual test alike. */
export const MODES = {
  light: { theme: 'light', viewport: 'desktop' },
  dark: { theme: 'dark', viewport: 'desktop' },
  phone: { theme: 'light', viewport: 'phone' },
} as const;
