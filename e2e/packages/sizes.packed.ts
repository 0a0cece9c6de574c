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
    imports: Object.values(metafile.outputs).flatMap((output) => output.imports),
  };
}

test('Button alone is at most 3 kB', () => {
  const { bytes } = bundle(`export { Button } from '@app/ui';`);
  console.log(`Button: ${bytes} bytes of JS`);
  expect(bytes).toBeLessThanOrEqual(3000);
});

test('six everyday components and the whole stylesheet are at most 60 kB', () => {
  const { bytes } = bundle(
    `export { Button, Dialog, DialogClose, DialogFooter, Select, Accordion, AccordionItem, DataTable, TextField } from '@app/ui';`,
  );
  const css = gzipped(readFileSync(scratch('plain', 'node_modules/@app/ui/dist/styles.css')));
  console.log(`Six components: ${bytes} bytes of JS and ${css} of CSS`);
  expect(bytes + css).toBeLessThanOrEqual(60_000);
});

test("the tracker's arithmetic imports no React", () => {
  expect(bundle(`export * from '@app/tracker-kit';`).imports).toEqual([]);
});
