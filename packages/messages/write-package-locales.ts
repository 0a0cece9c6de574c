// A step of a package's build, run in its folder: writes `dist/locales`.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { packageLocales } from './package-locales.ts';

const { name } = JSON.parse(readFileSync('package.json', 'utf8')) as { name: string };

const TYPES = `import type { Locale } from '${name === '@app/ui' ? '../index.js' : '@app/ui'}';

declare const locale: Locale;
export default locale;
`;

mkdirSync('dist/locales', { recursive: true });
for (const locale of packageLocales(name)) {
  writeFileSync(`dist/locales/${locale.code}.js`, `export default ${JSON.stringify(locale)};\n`);
  writeFileSync(`dist/locales/${locale.code}.d.ts`, TYPES);
}
