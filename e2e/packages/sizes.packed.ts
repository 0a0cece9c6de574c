import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { buildSync } from 'esbuild';
import { scratch } from './consumer.ts';

const gzipped = (content: Uint8Array) => gzipSync(content, { level: 9 }).length;

/** Minified production ESM with React left out, as an app's bundler would take it from the tarball. */
function bundle(contents: string) {
  const { outputFiles, metafile } = buildSync({
    stdin: { contents, resolveDir: scratch('plain') },
    bundle: true,
    minify: true,
    format: 'esm',
    define: { 'process.env.NODE_ENV': '"production"' },
    external: ['react', 'react-dom'],
    metafile: true,
    write: false,
  });
  return {
    bytes: outputFiles.reduce((sum, file) => sum + gzipped(file.contents), 0),
    modules: Object.values(metafile.outputs).flatMap((output) =>
      Object.entries(output.inputs).flatMap(([path, { bytesInOutput }]) =>
        bytesInOutput > 0 ? path : [],
      ),
    ),
    imports: Object.values(metafile.outputs).flatMap((output) => output.imports),
  };
}

test('Button alone is at most 4 kB', () => {
  const { bytes } = bundle(`export { Button } from '@app/ui';`);
  console.log(`Button: ${bytes} bytes of JS`);
  expect(bytes).toBeLessThanOrEqual(4000);
});

test('six everyday components and the whole stylesheet are at most 60 kB', () => {
  const { bytes } = bundle(
    `export { Button, Dialog, DialogClose, DialogFooter, Select, Accordion, AccordionItem, DataTable, TextField } from '@app/ui';`,
  );
  const css = gzipped(readFileSync(scratch('plain', 'node_modules/@app/ui/dist/styles.css')));
  console.log(`Six components: ${bytes} bytes of JS and ${css} of CSS`);
  expect(bytes + css).toBeLessThanOrEqual(60_000);
});

test('Button brings no catalogue, and nothing from the other folders', () => {
  const { modules } = bundle(`export { Button } from '@app/ui';`);
  expect(modules.filter((path) => /messages|icu-minify|dist\/(console|site)\//.test(path))).toEqual(
    [],
  );
});

test('no message parser ships', () => {
  const { modules } = bundle(
    `export * as ui from '@app/ui'; export * as kit from '@app/tracker-kit'; export * as views from '@app/tracker-kit/react';`,
  );
  expect(modules.filter((path) => /icu-minify.*format/.test(path))).toHaveLength(1);
  expect(modules.filter((path) => /icu-minify.*compile|messageformat-parser/.test(path))).toEqual(
    [],
  );
});

test("the tracker's arithmetic imports no React", () => {
  expect(bundle(`export * from '@app/tracker-kit';`).imports).toEqual([]);
});
