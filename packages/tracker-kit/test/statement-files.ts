import { strToU8, zipSync } from 'fflate';
import { fromCents, percentOf } from '../src/money.ts';

const HEADER =
  'Direction,Order,Expiration,Asset,Open time,Close time,Open price,Close price,Trade amount,Profit,Currency';
const ASSETS = ['EUR/USD OTC', 'GBP/JPY OTC', 'AUD/CAD OTC', 'EUR/USD'];
const clock = (instant: number) => new Date(instant).toISOString().slice(0, 19).replace('T', ' ');

/** An invented Pocket Option history from 1 June 2024, newest first, under its header. */
export function longStatement(count: number, perDay = 140): string[][] {
  const rows = Array.from({ length: count }, (_, index) => {
    const day = Date.UTC(2024, 5, 1 + Math.floor(index / perDay), 6);
    const opened = day + Math.floor(((index % perDay) * 43_200) / perDay) * 1000;
    const stake = BigInt(100 + ((index * 37) % 900));
    const result = (index * 7) % 11 < 6 ? percentOf(stake, 8500n) : -stake;
    const id = `7c1e0a52-0000-4000-8000-${String(index).padStart(12, '0')}`;
    const times = [clock(opened), clock(opened + 60_000)];
    const money = [fromCents(stake), fromCents(result), 'USD'];
    return [
      index % 2 ? 'call' : 'put',
      id,
      'S60',
      ASSETS[index % 4]!,
      ...times,
      '1.0842',
      '1.0843',
      ...money,
    ];
  });
  return [HEADER.split(','), ...rows.reverse()];
}

export const csvOf = (rows: string[][], delimiter = ',', newline = '\n') =>
  strToU8(rows.map((row) => row.join(delimiter)).join(newline) + newline);

/** As Excel stores them: times as counts of days in a date format, and numbers to 17 digits. */
function cellXml(text: string, address: string) {
  if (/^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d$/.test(text)) {
    const days = Date.parse(`${text.replace(' ', 'T')}Z`) / 86_400_000 + 25_569;
    return `<c r="${address}" s="1"><v>${days}</v></c>`;
  }
  if (/^-?\d+(\.\d+)?$/.test(text))
    return `<c r="${address}"><v>${Number(text).toPrecision(17)}</v></c>`;
  const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return text && `<c r="${address}" t="inlineStr"><is><t>${escaped}</t></is></c>`;
}

export function rowsXml(rows: string[][]) {
  const cells = (row: string[], number: number) =>
    row.map((text, column) => cellXml(text, String.fromCharCode(65 + column) + number)).join('');
  return rows.map((row, index) => `<row r="${index + 1}">${cells(row, index + 1)}</row>`).join('');
}

/** A workbook with these sheets, each given as rows or as their XML. */
export function workbookOf(sheets: Record<string, string[][] | string>) {
  const main = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
  const types = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const each = (part: (name: string, index: number) => string) =>
    Object.keys(sheets).map(part).join('');
  const parts = {
    'xl/workbook.xml': `<workbook ${main} xmlns:r="${types}"><sheets>${each((name, index) => `<sheet name="${name}" sheetId="${index + 1}" r:id="s${index}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, index) => `<Relationship Id="s${index}" Type="${types}/worksheet" Target="worksheets/sheet${index}.xml"/>`)}</Relationships>`,
    'xl/styles.xml': `<styleSheet ${main}><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs></styleSheet>`,
    ...Object.fromEntries(
      Object.values(sheets).map((rows, index) => [
        `xl/worksheets/sheet${index}.xml`,
        `<worksheet ${main}><sheetData>${typeof rows === 'string' ? rows : rowsXml(rows)}</sheetData></worksheet>`,
      ]),
    ),
  };
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])),
    { level: 1 },
  );
}
