// Plain JavaScript, because Node 20 cannot start a thread from a TypeScript file.
import { parentPort, workerData } from 'node:worker_threads';
import writeXlsxFile from 'write-excel-file/node';

/** @type {import('./sheet.ts').Sheet[]} */
const sheets = workerData;

/**
 * A cell takes its value's type, so whatever a user wrote is text and never a formula.
 * @type {(value: import('write-excel-file/node').CellObject['value'], style?: object) => object}
 */
const cellOf = (value, style) =>
  value == null ? { ...style, format: undefined } : { ...style, value, type: value.constructor };

const file = writeXlsxFile(
  sheets.map(({ name, columns, header, rows, totals }) => ({
    sheet: name,
    columns: columns.map(({ width }) => ({ width })),
    stickyRowsCount: 1,
    data: [
      header,
      ...rows.map((row) => row.map((value, index) => cellOf(value, columns[index]?.style))),
      ...(totals ? [totals.map(({ value, ...style }) => cellOf(value, style))] : []),
    ],
  })),
);
parentPort?.postMessage(await file.toBuffer(), []);
