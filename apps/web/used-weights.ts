import subsetFont from 'subset-font';
import type { Plugin, Rolldown } from 'vite';

/** From regular to bold. A weight outside this is drawn as the nearer of the two. */
const WEIGHTS = { min: 400, max: 700 };
/** The entries of a font's name table that hold its licence. */
const LICENCE = [13, 14];

const isFont = (name: string): boolean => name.endsWith('.woff2');

/** The hash is that of the uncut font, and a browser keeps a name for a year. */
const assetFileNames = ({ names }: Rolldown.PreRenderedAsset): string =>
  `assets/[name]${names.some(isFont) ? `-${WEIGHTS.min}-${WEIGHTS.max}` : ''}-[hash][extname]`;

/** Cuts the variable font down to the weights that the app draws, which takes a quarter off it. */
export function usedWeights(): Plugin {
  return {
    name: 'used-weights',
    apply: 'build',
    config: () => ({ build: { rolldownOptions: { output: { assetFileNames } } } }),
    async generateBundle(_options, bundle) {
      const everyLetter = String.fromCodePoint(...Array(0xffff).keys());
      for (const file of Object.values(bundle)) {
        if (file.type !== 'asset' || !isFont(file.fileName)) continue;
        file.source = await subsetFont(Buffer.from(file.source), everyLetter, {
          targetFormat: 'woff2',
          variationAxes: { wght: WEIGHTS },
          preserveNameIds: LICENCE,
        });
      }
    },
  };
}
