import { readdirSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { cataloguesIn } from '../../packages/messages/english.ts';
import { TRANSLATIONS } from '../../packages/messages/src/translations.ts';
import { run, scratch } from './consumer.ts';

const node = (script: string): string =>
  run(scratch('plain'), 'node', '--input-type=module', '--eval', script);

const namesIn = (...folders: string[]): string[] =>
  cataloguesIn(...folders)
    .map(({ name }) => name)
    .toSorted();

test('each package ships every language, with its own catalogues and no others', () => {
  const wanted = {
    ui: namesIn('packages/ui/src'),
    'tracker-kit': namesIn('packages/ui/src', 'packages/tracker-kit/src'),
  };
  for (const [name, catalogues] of Object.entries(wanted)) {
    const files = readdirSync(scratch('plain', 'node_modules/@app', name, 'dist/locales'));
    expect(files).toHaveLength(2 * TRANSLATIONS.length);
    for (const { code } of TRANSLATIONS) {
      const shipped = node(`
        import locale from '@app/${name}/locales/${code}';
        console.log(JSON.stringify([locale.code, Object.keys(locale.messages).sort()]));`);
      expect(JSON.parse(shipped)).toEqual([code, catalogues]);
    }
  }
});

test("the kit's locale words the components of both packages, which are English without it", () => {
  const [english, portuguese] = node(`
    import { createElement as h } from 'react';
    import { renderToString } from 'react-dom/server';
    import { LocaleProvider, ThemeSwitch } from '@app/ui';
    import { formatMoney } from '@app/tracker-kit';
    import { SessionsTable } from '@app/tracker-kit/react';
    import locale from '@app/tracker-kit/locales/pt-BR';
    const Price = () => formatMoney('2000', 'BRL');
    const page = h('main', null,
      h(ThemeSwitch, { theme: 'light' }), h(SessionsTable, { sessions: [] }), h(Price));
    console.log(renderToString(page));
    console.log(renderToString(h(LocaleProvider, { locale }, page)));`).split('\n');
  for (const words of ['Switch to dark theme', 'No sessions yet', 'R$2,000.00']) {
    expect(english).toContain(words);
    expect(portuguese).not.toContain(words);
  }
  expect(portuguese).toContain('R$\u00a02.000,00');
});

test('no module words or writes anything as it loads, before a locale can be set', () => {
  const reads = node(`
    const reads = [];
    Object.defineProperty(globalThis, Symbol.for('so-tracker.locale'), {
      get: () => void reads.push(new Error().stack),
      set() {},
    });
    Error.stackTraceLimit = 30;
    for (const entry of ['ui', 'tracker-kit', ...['brand', 'react', 'signals', 'statements'].map((part) => 'tracker-kit/' + part)]) {
      await import('@app/' + entry);
    }
    console.log(JSON.stringify(reads));`);
  // SETTING_LABELS is English by its contract, and asks for English.
  const stacks = JSON.parse(reads) as string[];
  expect(stacks.length).toBeGreaterThan(0);
  expect(stacks.filter((stack) => !stack.includes('setting-labels.js'))).toEqual([]);
});

test('the locales are typed for LocaleProvider', () => {
  writeFileSync(
    scratch('plain', 'locales.mts'),
    `import type { Locale } from '@app/ui';
    import kit from '@app/tracker-kit/locales/pt-BR';
    import ui from '@app/ui/locales/es';
    export const locales: Locale[] = [kit, ui];
    // @ts-expect-error A locale is not \`any\`.
    export const wrong: string = kit;`,
  );
  const options = [
    '--ignoreConfig',
    '--noEmit',
    '--strict',
    '--skipLibCheck',
    '--module',
    'nodenext',
  ];
  expect(run(scratch('plain'), 'npx', 'tsc', ...options, 'locales.mts')).toBe('');
});
