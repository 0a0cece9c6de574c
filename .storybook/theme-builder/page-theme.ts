import { themeCss, type ThemeChoice } from './theme-css.ts';

// Session storage reaches the frames of a docs page too, and ends with the tab.
const KEY = 'so-built-theme';
const sheet = document.createElement('style');

/** The theme that was applied to every story, if any. */
export function keptTheme(): ThemeChoice | null {
  return JSON.parse(sessionStorage.getItem(KEY) ?? 'null');
}

export function keepTheme(choice: ThemeChoice | null): void {
  if (choice) sessionStorage.setItem(KEY, JSON.stringify(choice));
  else sessionStorage.removeItem(KEY);
}

/** Styles the whole page as an app would, so that dialogs and lists follow too. */
export function showTheme(choice: ThemeChoice): void {
  sheet.textContent = themeCss(choice);
  document.head.append(sheet);
}

/** Goes back to the kept theme, or else to the default one. */
export function showKeptTheme(): void {
  const kept = keptTheme();
  if (kept) showTheme(kept);
  else sheet.remove();
}
