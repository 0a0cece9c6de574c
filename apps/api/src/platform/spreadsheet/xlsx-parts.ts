// The XML of an .xlsx file, as ECMA-376 part 1 defines it.
import { DAY } from '../runtime/time.ts';
import { escaped, type CellTexts } from './cell-text.ts';
import type { CellKind } from './sheet.ts';

const PROLOG = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;

/** A spreadsheet counts days, and calls 1970-01-01 this one. */
const SERIAL_OF_1970 = 25_569;

/** A figure shrinks rather than show as ###, because a width is set before most rows are known. */
const FORMATS: Record<CellKind, [numFmtId: number, alignment: string]> = {
  text: [49, 'wrapText="1"'],
  date: [164, 'horizontal="left"'],
  amount: [4, 'horizontal="right" shrinkToFit="1"'],
  count: [1, 'horizontal="right" shrinkToFit="1"'],
};
const KINDS = Object.keys(FORMATS);

const BANDS = ['body', 'header', 'totals'] as const;

type Band = (typeof BANDS)[number];

const border = (top: string, bottom: string): string =>
  `<border><left/><right/><top${top}/><bottom${bottom}/><diagonal/></border>`;
const font = (weight: string): string =>
  `<font>${weight}<sz val="11"/><name val="Calibri"/></font>`;

function styles(): string {
  const formats = BANDS.flatMap((band, borderId) =>
    Object.values(FORMATS).map(
      ([numFmtId, alignment]) =>
        `<xf numFmtId="${numFmtId}" fontId="${band === 'body' ? 0 : 1}" fillId="0" borderId="${borderId}" xfId="0" applyNumberFormat="1" applyFont="1" applyBorder="1" applyAlignment="1"><alignment vertical="top" ${alignment}/></xf>`,
    ),
  );
  const plain = '<xf numFmtId="0" fontId="0" fillId="0" borderId="0"/>';
  return `${PROLOG}<styleSheet ${MAIN}>
<numFmts count="1"><numFmt numFmtId="164" formatCode="yyyy-mm-dd"/></numFmts>
<fonts count="2">${font('')}${font('<b/>')}</fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="3">${border('', '')}${border('', ' style="thin"')}${border(' style="thin"', '')}</borders>
<cellStyleXfs count="1">${plain}</cellStyleXfs>
<cellXfs count="${formats.length + 1}">${plain}${formats.join('')}</cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>`;
}

function lettersOf(column: number): string {
  const last = String.fromCharCode(65 + (column % 26));
  return column < 26 ? last : lettersOf(Math.floor(column / 26) - 1) + last;
}

/** Points for a line of text, and the most that a row may have. */
const [LINE_HEIGHT, MAX_HEIGHT] = [15, 409];
/** Lines break between words, so they are seldom full. */
const LINE_FILL = 0.9;

/** Not every viewer makes a row as tall as its wrapped text, so the row says how tall that is. */
function heightOf(values: string[], widths: number[]): string {
  let most = 1;
  widths.forEach((width, column) => {
    const text = values[column] ?? '';
    if (text.length <= width && !text.includes('\n')) return;
    const lines = text.split('\n').map((line) => Math.ceil(line.length / (width * LINE_FILL)) || 1);
    most = Math.max(
      most,
      lines.reduce((sum, count) => sum + count),
    );
  });
  return most === 1 ? '' : ` ht="${Math.min(most * LINE_HEIGHT, MAX_HEIGHT)}" customHeight="1"`;
}

/** Writes a row by its number, counted from 1. A header, and the first cell of the totals, are words. */
export function rowWriter(
  band: Band,
  kinds: CellKind[],
  widths: number[],
  texts: CellTexts,
): (row: number, values: string[]) => string {
  const firstStyle = 1 + BANDS.indexOf(band) * KINDS.length;
  const cells = kinds.map((kind, column) => {
    const start = `<c s="${firstStyle + KINDS.indexOf(kind)}" r="${lettersOf(column)}`;
    const isText = kind === 'text' || band === 'header' || (band === 'totals' && column === 0);
    return (row: string, value = ''): string => {
      if (value === '') return band === 'body' ? '' : `${start}${row}"/>`;
      if (isText) return `${start}${row}" ${texts.cell(value)}`;
      const figure = kind === 'date' ? Date.parse(value) / DAY + SERIAL_OF_1970 : escaped(value);
      return `${start}${row}"><v>${figure}</v></c>`;
    };
  });
  return (number, values) => {
    const row = String(number);
    return `<row r="${row}"${heightOf(values, widths)}>${cells.map((cell, column) => cell(row, values[column])).join('')}</row>`;
  };
}

/** Opens a sheet whose first row stays in view. */
export function sheetStart(widths: number[]): string {
  const columns = widths.map(
    (width, index) =>
      `<col min="${index + 1}" max="${index + 1}" width="${width}" customWidth="1"/>`,
  );
  const pane = '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>';
  return `${PROLOG}<worksheet ${MAIN}><sheetViews><sheetView workbookViewId="0">${pane}</sheetView></sheetViews><cols>${columns.join('')}</cols><sheetData>`;
}

export const SHEET_END = '</sheetData></worksheet>';

export interface Tab {
  name: string;
  /** Under `xl/`. */
  path: string;
}

function relationships(targets: [type: string, path: string][]): string {
  const lines = targets.map(
    ([type, path], index) =>
      `<Relationship Id="rId${index + 1}" Type="${RELATIONS}/${type}" Target="${path}"/>`,
  );
  return `${PROLOG}<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${lines.join('')}</Relationships>`;
}

/** Every part but the sheets themselves, by path. */
export function frameOf(tabs: Tab[], texts: CellTexts): Record<string, string> {
  const sheets = tabs.map(
    ({ name }, index) =>
      `<sheet name="${escaped(name)}" sheetId="${index + 1}" r:id="rId${index + 1}"/>`,
  );
  const parts: [type: string, path: string][] = [
    ...tabs.map(({ path }): [string, string] => ['worksheet', path]),
    ['styles', 'styles.xml'],
    ['sharedStrings', 'sharedStrings.xml'],
  ];
  const types = [...parts, ['sheet.main', 'workbook.xml']].map(
    ([type, path]) =>
      `<Override PartName="/xl/${path}" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`,
  );
  return {
    'xl/styles.xml': styles(),
    'xl/sharedStrings.xml': `${PROLOG}<sst ${MAIN}>${texts.sharedItems()}</sst>`,
    'xl/workbook.xml': `${PROLOG}<workbook ${MAIN} xmlns:r="${RELATIONS}"><bookViews><workbookView/></bookViews><sheets>${sheets.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relationships(parts),
    '_rels/.rels': relationships([['officeDocument', 'xl/workbook.xml']]),
    '[Content_Types].xml': `${PROLOG}<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>${types.join('')}</Types>`,
  };
}
