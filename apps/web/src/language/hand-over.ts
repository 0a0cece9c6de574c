import { BUILT_IN } from './built.ts';
import { wantedLanguage } from './choice.ts';
import { folderOf } from './files.ts';

/** The name of the script that the page starts with, which is the same in every language. */
export function entryName(): string {
  return document.querySelector('script[type=module]')?.getAttribute('src')?.split('/').pop() ?? '';
}

/**
 * A static host gives everyone the English page, so its script starts the wanted language's in its
 * own place. If that cannot be fetched, it starts after all.
 */
export function startOrHandOver(start: (language: string) => void): void {
  const wanted = wantedLanguage();
  const own = BUILT_IN ?? wanted;
  // An installed app opens at once in the language that it holds whole, and follows afterwards.
  if (own === wanted || navigator.serviceWorker?.controller) start(own);
  else import(/* @vite-ignore */ `/${folderOf(wanted)}${entryName()}`).catch(() => start(own));
}
