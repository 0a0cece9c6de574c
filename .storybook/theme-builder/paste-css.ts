import { PAIRS } from '../docs/colour-pairs.ts';
import { colourContrast, contrast } from '../docs/read-tokens.ts';
import { indigosIn } from '../rebranding.ts';
import { THEMES } from './measure-pairs.ts';

const NO_FADING = '* { transition: none !important; }';

/** The nearest opaque background. */
function paperOf(element: Element): string {
  const { backgroundColor } = getComputedStyle(element);
  const isSeenThrough = /^rgba|\//.test(backgroundColor);
  return isSeenThrough && element.parentElement ? paperOf(element.parentElement) : backgroundColor;
}

function faintTextIn(root: Element): string[] {
  return [...root.querySelectorAll('*')].flatMap((element) => {
    const text = [...element.childNodes].find((node) => node instanceof Text)?.data.trim();
    if (!text) return [];
    const ratio = colourContrast(getComputedStyle(element).color, paperOf(element));
    return ratio < 4.5 ? `"${text}" is ${ratio.toFixed(2)} to 1` : [];
  });
}

/**
 * Pastes CSS into the page as an app would, and lists what is wrong in either theme: a pair of tokens
 * or a text in `sample` that falls short of AA, or the default accent where it survives.
 */
export function faultsOncePasted(css: string, sample: Element): string[] {
  const { classList } = document.documentElement;
  const wasDark = classList.contains('dark');
  const sheet = document.head.appendChild(document.createElement('style'));
  sheet.textContent = css + NO_FADING;
  const faults = THEMES.flatMap((theme) => {
    classList.toggle('dark', theme === 'dark');
    return [
      ...PAIRS.filter(({ ink, paper, least }) => contrast(ink, paper) < least).map(
        ({ ink, paper }) => `${ink} on ${paper} falls short`,
      ),
      ...faintTextIn(sample),
      ...indigosIn(sample).map((colour) => `${colour} is the default accent`),
    ].map((fault) => `${theme}: ${fault}`);
  });
  classList.toggle('dark', wasDark);
  sheet.remove();
  return faults;
}
