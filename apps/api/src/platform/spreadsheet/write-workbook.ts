import type { Word } from '../runtime/wording.ts';
import { CellTexts } from './cell-text.ts';
import { t } from './messages.ts';
import { Totals, type Column, type Sheet } from './sheet.ts';
import { tabNamer } from './tab-names.ts';
import { frameOf, rowWriter, SHEET_END, sheetStart, type Tab } from './xlsx-parts.ts';
import { zipOf, type ZipEntry } from './zip.ts';

/** About 2 ms of work, and more than a year has days, so a sheet of days is measured whole. */
const ROWS_AT_ONCE = 400;
/** Spreadsheets open at most 1,048,576 rows a sheet. The rest go on to another. */
const ROWS_IN_A_TAB = 1_000_000;
const MAX_WIDTH = 60;
/** Room for a sum in the millions. */
const FIGURE_WIDTH = { text: 10, date: 10, amount: 12, count: 5 };

interface Options {
  word: Word;
  rowsInATab?: number;
}

/** A sheet's cells, a few rows at a time. */
async function* piecesOf(sheet: Sheet, options: Options): AsyncGenerator<string[][], undefined> {
  const cellsOf = (row: unknown): string[] => sheet.columns.map((column) => column.value(row));
  for await (const batch of sheet.batches) {
    for (let start = 0; start < batch.length; start += ROWS_AT_ONCE) {
      yield options.word(() => batch.slice(start, start + ROWS_AT_ONCE).map(cellsOf));
    }
  }
}

/** Widths come before the rows in the file, so they are taken from the first few. */
function widthsOf(columns: Column<unknown>[], rows: string[][]): number[] {
  return columns.map(({ title, kind }, index) => {
    const lengths = rows.map((row) => (row[index]?.length ?? 0) * (kind === 'amount' ? 1.3 : 1));
    const widest = Math.max(title.length, FIGURE_WIDTH[kind], ...lengths);
    return Math.min(MAX_WIDTH, Math.ceil(widest) + 3);
  });
}

/** The XML of each tab that a sheet needs. Each must be read to its end before the next. */
async function* tabsOf(
  sheet: Sheet,
  texts: CellTexts,
  options: Options,
): AsyncGenerator<AsyncIterable<Buffer>> {
  const { columns } = sheet;
  const { rowsInATab = ROWS_IN_A_TAB } = options;
  const kinds = columns.map(({ kind }) => kind);
  const titles = columns.map(({ title }) => title);
  const pieces = piecesOf(sheet, options);
  let rows: string[][] | undefined;

  async function* tab(): AsyncGenerator<Buffer> {
    const totals = new Totals(columns);
    const widths = widthsOf(columns, rows ?? []);
    const bodyRow = rowWriter('body', kinds, widths, texts);
    let number = 1;
    const header = rowWriter('header', kinds, widths, texts)(number, titles);
    yield Buffer.from(sheetStart(widths) + header);
    for (; rows && number <= rowsInATab; rows = (await pieces.next()).value) {
      for (const row of rows) totals.add(row);
      yield Buffer.from(rows.map((row) => bodyRow(++number, row)).join(''));
    }
    const sums = totals.values()?.with(
      0,
      options.word(() => t('total')),
    );
    yield Buffer.from(
      (sums ? rowWriter('totals', kinds, widths, texts)(number + 1, sums) : '') + SHEET_END,
    );
  }

  try {
    rows = (await pieces.next()).value;
    do yield tab();
    while (rows);
  } finally {
    await pieces.return(undefined);
  }
}

async function* partsOf(sheets: Sheet[], options: Options): AsyncGenerator<ZipEntry> {
  const tabs: Tab[] = [];
  const texts = new CellTexts();
  const nameTab = tabNamer();
  for (const [index, sheet] of [...sheets.entries()].reverse()) {
    const own: Tab[] = [];
    for await (const xml of tabsOf(sheet, texts, options)) {
      const path = `worksheets/sheet${index + 1 + own.length * sheets.length}.xml`;
      own.push({ name: nameTab(sheet.name), path });
      yield [`xl/${path}`, xml];
    }
    tabs.unshift(...own);
  }
  for (const [path, xml] of Object.entries(frameOf(tabs, texts))) yield [path, [Buffer.from(xml)]];
}

/**
 * An .xlsx file, written only as fast as it is read, in memory that does not grow with its rows.
 * Sheets are read last to first, so that a summary can be gathered from the detail behind it.
 *
 * No library fits: ExcelJS's stream writer ignores back-pressure, xlsx-write-stream has one sheet,
 * and write-excel-file holds every cell.
 */
export function writeWorkbook(sheets: Sheet[], options: Options): AsyncGenerator<Buffer> {
  return zipOf(partsOf(sheets, options));
}
