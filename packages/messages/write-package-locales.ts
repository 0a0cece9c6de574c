// A step of a package's build, run in its folder: writes `dist/locales`.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { packageLocales } from './package-locales.ts';

const TYPES = `import type { Locale } from '@app/ui';

declare const locale: Locale;
export default locale;
`;

const { name } = JSON.parse(readFileSync('package.json', 'utf8')) as { name: string };

mkdirSync('dist/locales', { recursive: true });
for (const locale of packageLocales(name)) {
  writeFileSync(`dist/locales/${locale.code}.js`, `export default ${JSON.stringify(locale)};\n`);
  writeFileSync(`dist/locales/${locale.code}.d.ts`, TYPES);
}
