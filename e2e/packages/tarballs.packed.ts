import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { publint } from 'publint';
import ts from 'typescript';
import lockfile from '../../package-lock.json' with { type: 'json' };
import { PACKAGES, REPOSITORY, run, scratch, tarball } from './consumer.ts';

for (const name of PACKAGES) {
  test(`publint has nothing to say about @app/${name}`, async () => {
    const { messages } = await publint({
      pack: { tarball: new Uint8Array(readFileSync(tarball(name))).buffer },
      strict: true,
    });
    expect(messages).toEqual([]);
  });

  test(`the code and types of @app/${name} import only what it depends on`, () => {
    const folder = scratch('plain', 'node_modules/@app', name);
    const manifest = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
    const declared = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });
    const imported = readdirSync(`${folder}/dist`, { recursive: true, encoding: 'utf8' })
      .filter((path) => /\.[jt]s$/.test(path))
      .flatMap(
        (path) => ts.preProcessFile(readFileSync(`${folder}/dist/${path}`, 'utf8')).importedFiles,
      )
      .flatMap(({ fileName }) => fileName.match(/^(?:@[^/]+\/)?[^./][^/]*/) ?? []);
    expect(imported).toContain('icu-minify');
    expect(declared).not.toContain('@app/messages');
    expect([...new Set(imported)].filter((used) => !declared.includes(used))).toEqual([]);
  });

  test(`the types of @app/${name} resolve under Node and under a bundler`, () => {
    const stylesheets = ['styles.css', 'theme.css', 'font.css'];
    const report = run(
      REPOSITORY,
      'npx',
      'attw',
      tarball(name),
      '--profile',
      'esm-only',
      '--no-definitely-typed',
      '--exclude-entrypoints',
      ...stylesheets,
    );
    expect(report).toContain('🟢');
  });
}

const ENTRIES = {
  ui: 'ui/dist/index.d.ts',
  'tracker-kit': 'tracker-kit/dist/index.d.ts',
  'tracker-kit-brand': 'tracker-kit/dist/brand/index.d.ts',
  'tracker-kit-signals': 'tracker-kit/dist/signals/index.d.ts',
  'tracker-kit-statements': 'tracker-kit/dist/statements/index.d.ts',
  'tracker-kit-react': 'tracker-kit/dist/react/index.d.ts',
};

for (const [entry, path] of Object.entries(ENTRIES)) {
  test(`${entry} exports what it did, and nothing more`, () => {
    const file = scratch('plain', 'node_modules/@app', path);
    const program = ts.createProgram([file], { noLib: true, types: [] });
    const checker = program.getTypeChecker();
    const source = program.getSourceFile(file);
    const module = source && checker.getSymbolAtLocation(source);
    if (!module) throw new Error(`${file} is not a module.`);
    const names = checker.getExportsOfModule(module).map((symbol) => {
      const isValue = checker.getAliasedSymbol(symbol).flags & ts.SymbolFlags.Value;
      return `${isValue ? '' : 'type '}${symbol.name}\n`;
    });
    expect(names.toSorted().join('')).toMatchSnapshot(`${entry}.txt`);
  });
}

test('the public CSS variables are what they were', () => {
  const css = readFileSync(scratch('plain', 'node_modules/@app/ui/dist/styles.css'), 'utf8');
  const names = new Set(css.match(/--so-[\w-]+(?=:)/g));
  expect(`${[...names].toSorted().join('\n')}\n`).toMatchSnapshot('ui-variables.txt');
});

test('every entry loads in Node, and components render there', () => {
  const script = `
    import { createElement } from 'react';
    import { renderToString } from 'react-dom/server';
    import { Button } from '@app/ui';
    import { formatAmount } from '@app/tracker-kit';
    import '@app/tracker-kit/brand';
    import '@app/tracker-kit/react';
    import '@app/tracker-kit/signals';
    import '@app/tracker-kit/statements';
    console.log(renderToString(createElement(Button, null, formatAmount('1005.6'))));`;
  expect(run(scratch('plain'), 'node', '--input-type=module', '--eval', script)).toContain(
    '>1,005.60</button>',
  );
});

test('the design tokens of both themes can be imported', () => {
  const script = `
    import light from '@app/ui/tokens/light.tokens.json' with { type: 'json' };
    import dark from '@app/ui/tokens/dark.tokens.json' with { type: 'json' };
    console.log(light.color.raised.$value.hex, dark.color.raised.$type);`;
  expect(run(scratch('plain'), 'node', '--input-type=module', '--eval', script)).toContain(
    '#ffffff color',
  );
});

// With two copies, a Select cannot tell that it is above a Dialog, and Escape closes both.
test("the lockfile has one copy of Radix's dismissable layer", () => {
  const copies = Object.keys(lockfile.packages).filter((path) =>
    path.endsWith('/react-dismissable-layer'),
  );
  expect(copies).toHaveLength(1);
});
