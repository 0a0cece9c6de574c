// Where a build puts each language. English is where an app with one language would have it.

const suffix = (code: string): string => (code === 'en' ? '' : `.${code}`);

export const pageOf = (code: string): string => `index${suffix(code)}.html`;

export const manifestOf = (code: string): string => `manifest${suffix(code)}.webmanifest`;

/** The scripts' folder. A script has the same name in every language. */
export const folderOf = (code: string): string => (code === 'en' ? 'assets/' : `assets/${code}/`);

/** One script serves every language, and reads from its own address which one to keep. */
export const workerOf = (code: string): string =>
  code === 'en' ? '/sw.js' : `/sw.js?language=${code}`;

/** Whether a built file is one of a language's own, or one that all of them share. */
export function isNeededBy(code: string, file: string): boolean {
  if (file.endsWith('.html')) return file === pageOf(code);
  const [, folder] = /^(assets\/.*?)[^/]+\.js$/.exec(file) ?? [];
  return folder === undefined || folder === folderOf(code);
}
