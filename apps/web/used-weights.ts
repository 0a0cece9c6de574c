import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

/** From regular to bold. A weight outside this is drawn as the nearer of the two. */
const WEIGHTS = { min: 400, max: 700 };
/** The entries of a font's name table that hold its licence. */
const LICENCE = [13, 14];

/** Cuts the variable font down to the weights that the app draws, which takes a quarter off it. */
export function usedWeights(): Plugin {
  return {
    name: 'used-weights',
    apply: 'build',
    async generateBundle(_options, bundle) {
      const everyLetter = String.fromCodePoint(...Array(0xffff).keys());
      for (const file of Object.values(bundle)) {
        if (file.type !== 'asset' || !file.fileName.endsWith('.woff2')) continue;
        file.source = await subsetFont(Buffer.from(file.source), everyLetter, {
          targetFormat: 'woff2',
          variationAxes: { wght: WEIGHTS },
          preserveNameIds: LICENCE,
        });
      }
    },
  };
}
