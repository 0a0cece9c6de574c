import { buffer } from 'node:stream/consumers';
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { word } from '../runtime/wording.ts';
import { sheetOf, summedAmountColumn, textColumn, type Batches } from './sheet.ts';
import { writeWorkbook } from './write-workbook.ts';

const columns = [
  textColumn('Note', (note: string) => note),
  summedAmountColumn<string>('Amount', () => '0.10'),
];

const notes = (batches: Batches<string>, rowsInATab?: number) =>
  writeWorkbook([sheetOf('Notes', columns, batches)], { word, rowsInATab });

test('any text reads back as typed', async () => {
  const piece = fc.constantFrom(...'_ x 0041 _x0041_ _x005F_ <b> &amp; " = 語 😀'.split(' '));
  const control = fc.constantFrom('\u0001', '\r', '\n', '\t', ' ', '\uFFFF');
  const texts = [
    '_x0041_',
    '_x0041_x0042_',
    '_x0041\u0001',
    '=1+1',
    ...fc.sample(fc.string({ unit: fc.oneof(piece, piece, control), minLength: 1 }), {
      seed: 14,
      numRuns: 500,
    }),
  ];
  const [sheet] = await readXlsxFile(await buffer(notes([texts])), { trim: false });
  expect(sheet?.data.slice(1, -1).map(([note]) => note)).toEqual(texts);
});

test('an escaped text is a shared string, where more readers undo the escape, up to a limit', async () => {
  const texts = Array.from({ length: 5001 }, (_, index) => `_x0041_ ${index}`);
  const file = await buffer(notes([['a & b', ...texts]]));
  const shared = strFromU8(unzipSync(file)['xl/sharedStrings.xml'] ?? new Uint8Array());
  expect(shared).toContain('>_x005F_x0041_ 0<');
  expect(shared.match(/<si>/g)).toHaveLength(5000);
  const [sheet] = await readXlsxFile(file);
  expect(sheet?.data.slice(2, -1).map(([note]) => note)).toEqual(texts);
});

test('a long note wraps in a column of bounded width', async () => {
  const parts = unzipSync(await buffer(notes([['word '.repeat(400)]])));
  const read = (path: string) => strFromU8(parts[path] ?? new Uint8Array());
  const sheet = read('xl/worksheets/sheet1.xml');
  expect(sheet).toContain('<col min="1" max="1" width="60"');
  expect(sheet).toContain('<row r="2" ht="409"');
  const style = Number(/<c s="(\d+)" r="A2"/.exec(sheet)?.[1]);
  const formats = read('xl/styles.xml').split('<cellXfs')[1]?.split('<xf ').slice(1);
  expect(formats?.[style]).toContain('wrapText="1"');
});

test('rows past what a sheet holds go on to the next, each with its own exact total', async () => {
  const sheets = await readXlsxFile(await buffer(notes([['a', 'b'], ['c'], [], ['d']], 3)));
  expect(sheets.map(({ sheet, data }) => [sheet, data.flat()])).toEqual([
    ['Notes', ['Note', 'Amount', 'a', 0.1, 'b', 0.1, 'c', 0.1, 'Total', 0.3]],
    ['Notes 2', ['Note', 'Amount', 'd', 0.1, 'Total', 0.1]],
  ]);
});

test('rows are read no faster than the file is, and no more once its reader has gone', async () => {
  const source = { read: 0, isClosed: false };
  function* endless() {
    try {
      for (;;) yield [String(++source.read)];
    } finally {
      source.isClosed = true;
    }
  }
  const file = notes(endless());
  for (let piece = 0; piece < 4; piece++) await file.next();
  await file.return(undefined);
  expect(source).toEqual({ read: 3, isClosed: true });
});
