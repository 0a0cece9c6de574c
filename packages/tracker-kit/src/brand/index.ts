export { accentColours, accentCss, readAccent, type AccentColours } from './accent.ts';
