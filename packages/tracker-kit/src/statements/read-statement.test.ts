import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import totals from '../../cases/statements/totals.json' with { type: 'json' };
import { csvOf, longStatement, workbookOf } from '../../test/statement-files.ts';
import { signOf, sumAmounts } from '../money.ts';
import { mappingFor, readStatement, type StatementOptions } from './index.ts';

const { timeZone, ...files } = totals;
const bytesOf = (name: string) =>
  readFileSync(new URL(`../../cases/statements/${name}`, import.meta.url));
const rowsOf = (name: string) =>
  bytesOf(name)
    .toString()
    .trimEnd()
    .split('\n')
    .map((line) => line.split(','));

async function tradesOf(bytes: Uint8Array, options: Partial<StatementOptions> = {}) {
  const read = await readStatement(bytes, { timeZone, ...options });
  if (!read.ok) throw new Error(read.reason);
  return read.trades;
}

async function reasonFor(bytes: Uint8Array, options: Partial<StatementOptions> = {}) {
  const read = await readStatement(bytes, { timeZone, ...options });
  return read.ok ? 'read' : read.reason;
}

/** A case file with one cell replaced. Rows are numbered as a spreadsheet does. */
function withCell(name: string, row: number, heading: string, cell: string) {
  const rows = rowsOf(name);
  rows[row - 1]![rows[0]!.indexOf(heading)] = cell;
  return csvOf(rows, ';');
}

type Rows = string[][];
const eachCell = (rows: Rows, change: (cell: string) => string) =>
  rows.map((row) => row.map(change));
const commas = (rows: Rows) => eachCell(rows, (cell) => cell.replace(/^(-?\d+)\.(\d+)$/, '$1,$2'));
const grouped = (rows: Rows) => eachCell(rows, (cell) => cell.replace(/^(\d)(\d{3},)/, '$1.$2'));
const titled = (rows: Rows) => [
  ['Trade history, May; account 123'],
  [],
  ['From', '2026-05-01'],
  ...rows,
];
const gappy = (rows: Rows) => rows.flatMap((row) => [row, [], row.map(() => '')]);
const recased = ([header = [], ...rows]: Rows) => [
  header.map((cell) => cell.toUpperCase()),
  ...rows,
];
const moved = (rows: Rows) =>
  rows.map((row, index) => [index ? 'ok' : 'Note', ...row.toReversed()]);
const withBom = (bytes: Uint8Array) => Uint8Array.from([0xef, 0xbb, 0xbf, ...bytes]);

const SAVINGS: Record<string, (rows: Rows) => Uint8Array> = {
  'semicolons and decimal commas': (rows) => csvOf(commas(rows), ';'),
  'thousands grouped with points': (rows) => csvOf(grouped(commas(rows)), ';'),
  'quoted decimal commas': (rows) => csvOf(eachCell(commas(rows), (cell) => `"${cell}"`)),
  'a byte-order mark': (rows) => withBom(csvOf(rows)),
  CRLF: (rows) => csvOf(rows, ',', '\r\n'),
  'Unicode Text': (rows) =>
    Buffer.from(`\ufeff${Buffer.from(csvOf(rows, '\t')).toString()}`, 'utf16le'),
  'a title above the header': (rows) => csvOf(titled(rows)),
  'empty rows': (rows) => csvOf(gappy(rows)),
  'other letter case': (rows) => csvOf(recased(rows)),
  'moved and extra columns': (rows) => csvOf(moved(rows)),
  'a line of totals': (rows) =>
    csvOf([...rows, ['Total', '100000000008', '', '', '', '', '', '', '99', '12']]),
  'two copies pasted together': (rows) => csvOf([...rows, ...rows]),
  'all of those at once': (rows) =>
    withBom(csvOf(titled(gappy(moved(recased(commas(rows))))), ';', '\r\n')),
  'a workbook with number and date cells': (rows) => workbookOf({ Trades: rows }),
  'a workbook with a title and a cover sheet': (rows) =>
    workbookOf({ Cover: [['Account']], Trades: titled(gappy(rows)) }),
};

describe.each(Object.entries(files))('%s', (name, expected) => {
  test('gives its totals, oldest first', async () => {
    const trades = await tradesOf(bytesOf(name));
    const count = (sign: number) => trades.filter(({ result }) => signOf(result) === sign).length;
    const on = (date: string) =>
      sumAmounts(trades.filter((one) => one.date === date).map(({ result }) => result));
    expect({
      trades: trades.length,
      wins: count(1),
      losses: count(-1),
      ties: count(0),
      first_at: trades[0]?.at,
      result_by_date: Object.fromEntries(trades.map(({ date }) => [date, on(date)])),
    }).toEqual(expected);
    expect(trades.map(({ at }) => at)).toEqual(trades.map(({ at }) => at).sort());
  });

  test.each(Object.entries(SAVINGS))('gives the same trades with %s', async (_, save) => {
    expect(await tradesOf(save(rowsOf(name)))).toEqual(await tradesOf(bytesOf(name)));
  });
});

test('a Quotex row with Profit 87% and Income 0 is a loss, and Income is rounded to the cent', async () => {
  const [, , lost, won] = await tradesOf(bytesOf('quotex.csv'));
  expect(lost).toMatchObject({ stake: '70.00', result: '-70.00' });
  expect(won).toEqual({
    external_id: '9d40b6f1-0000-4000-8000-000000000004',
    at: '2026-05-19T12:31:00.000Z',
    date: '2026-05-19',
    asset: 'USD/BRL (OTC)',
    direction: 'down',
    stake: '157.55',
    result: '137.07',
  });
});

test("Pocket Option's Russian headings are known", async () => {
  const header =
    'Направление,Сделка,Экспирация,Актив,Время открытия,Время закрытия,Цена открытия,Цена закрытия,Размер сделки,Прибыль,Валюта';
  const russian = csvOf(rowsOf('pocket-option.csv').with(0, header.split(',')));
  expect(await tradesOf(russian)).toEqual(await tradesOf(bytesOf('pocket-option.csv')));
});

test("Deriv Bot's times stay in GMT when a spreadsheet has dropped the word", async () => {
  const saved = eachCell(rowsOf('deriv-bot.csv'), (cell) => cell.replace('.000 GMT', ''));
  expect(await tradesOf(csvOf(saved))).toEqual(await tradesOf(bytesOf('deriv-bot.csv')));
});

test("a file kept in the broker's zone is dated in the trader's", async () => {
  const [first] = await tradesOf(bytesOf('quotex.csv'), {
    timeZone: 'Asia/Dhaka',
    fileTimeZone: 'UTC+02:00',
  });
  expect(first).toMatchObject({ at: '2026-05-18T19:00:00.000Z', date: '2026-05-19' });
});

test.each([
  ['2026-03-29 01:59:00', '2026-03-29T00:59:00.000Z'],
  ['2026-03-29 03:00:00', '2026-03-29T01:00:00.000Z'],
  ['2026-10-25 02:30:00', '2026-10-25T00:30:00.000Z'],
  ['2026-10-25 03:30:00', '2026-10-25T02:30:00.000Z'],
  ['5/18/2026 12:05 AM', '2026-05-17T22:05:00.000Z'],
  ['18.05.26 9:05', '2026-05-18T07:05:00.000Z'],
  ['May 18, 2026 8:14:05 PM', '2026-05-18T18:14:05.000Z'],
  ['2026-05-18T20:14:00-03:00', '2026-05-18T23:14:00.000Z'],
  ['46160,5', '2026-05-18T10:00:00.000Z'],
])('in Madrid %s is %s', async (cell, at) => {
  const [header = [], row = []] = rowsOf('pocket-option.csv');
  const file = csvOf([header, row.with(4, cell)], ';');
  expect((await tradesOf(file, { timeZone: 'Europe/Madrid' }))[0]?.at).toBe(at);
});

describe('what can be read two ways is asked about', () => {
  test('day or month first', async () => {
    const file = csvOf(
      eachCell(rowsOf('quotex.csv'), (cell) => cell.replace(/^1[89]-05/, '06-05')),
    );
    expect(await reasonFor(file)).toMatch(
      /^Row 2: “06-05-2026 09:31” .* day first or the month first/,
    );
    expect((await tradesOf(file, { dateOrder: 'day' }))[0]?.date).toBe('2026-05-06');
    expect((await tradesOf(file, { dateOrder: 'month' }))[0]?.date).toBe('2026-06-05');
  });

  test('a decimal or thousands', async () => {
    const [header = [], row = []] = rowsOf('pocket-option.csv');
    const file = csvOf([header, row.with(8, '1.250').with(9, '0')], ';');
    expect(await reasonFor(file)).toMatch(/^Row 2: “1.250” in Trade amount/);
    expect((await tradesOf(file, { decimalMark: ',' }))[0]?.stake).toBe('1250.00');
    expect((await tradesOf(file, { decimalMark: '.' }))[0]?.stake).toBe('1.25');
  });

  test('two currencies, which are never added up', async () => {
    const file = withCell('pocket-option.csv', 4, 'Currency', 'BRL');
    expect(await reasonFor(file)).toMatch(/^Row 4 is in BRL/);
    expect(await tradesOf(file, { currency: 'BRL' })).toMatchObject([{ stake: '1235.50' }]);
  });
});

test.each([
  ['pocket-option.csv', 3, 'Profit', '', 'Row 3 has nothing in Profit.'],
  ['pocket-option.csv', 3, 'Profit', 'n/a', 'Row 3: “n/a” in Profit is not an amount of money.'],
  ['pocket-option.csv', 3, 'Profit', '85%', 'Row 3: “85%” in Profit is not an amount of money.'],
  [
    'pocket-option.csv',
    3,
    'Profit',
    '-8',
    'Row 3: “-8” in Profit would be a loss of more than the stake.',
  ],
  ['pocket-option.csv', 5, 'Trade amount', '0', 'Row 5: “0” in Trade amount is not a stake'],
  ['pocket-option.csv', 2, 'Open time', '2026-02-30 10:00', 'is not a date and time'],
  ['pocket-option.csv', 2, 'Open time', '2026-05-18', 'has a date but no time of day'],
  ['pocket-option.csv', 2, 'Currency', 'USD;95', 'Row 2 has more cells than the header'],
  ['pocket-option.csv', 3, 'Asset', '"EUR', 'Row 3 has a quotation mark that is never closed.'],
  [
    'quotex.csv',
    4,
    'Open time',
    '05-18-2026 21:05',
    'Row 4: “05-18-2026 21:05” in Open time does not have',
  ],
  ['deriv-bot.csv', 2, 'Reference ID (buy)', '5E+10', 'Row 2: a spreadsheet has shortened the id'],
  [
    'deriv-bot.csv',
    3,
    'Reference ID (buy)',
    '50000000005',
    'Row 3 has the id “50000000005” of an earlier row',
  ],
])('%s with row %i, %s = "%s" is refused by name', async (name, row, heading, cell, reason) => {
  expect(await reasonFor(withCell(name, row, heading, cell))).toContain(reason);
});

describe('another broker', () => {
  const header = ['Day', 'Hour', 'Pair', 'Bet', 'Paid'];
  const lost = ['18/05/2026', '20:14', '=1+1', 'R$ 10,00', 'R$ 0,00'];
  const file = csvOf(
    [header, lost, lost, ['19/05/2026', '08:00', '', 'R$ 1.000,00', '1.850']],
    ';',
  );
  const columns = { opened: 0, clock: 1, asset: 2, stake: 3, result: 4 };
  const mapping = { broker: 'Sample', columns, result_kind: 'gross' } as const;

  test('is read by a mapping, and its like rows stay two trades with ids that do not move', async () => {
    expect(await reasonFor(file)).toContain('Map the columns by hand');
    const trades = await tradesOf(file, { mapping });
    expect(trades.map(({ result }) => result)).toEqual(['-10.00', '-10.00', '850.00']);
    expect(trades[0]?.asset).toBe('=1+1');
    const ids = trades.map(({ external_id }) => external_id);
    expect(new Set(ids).size).toBe(3);
    const elsewhere = await tradesOf(file, { mapping, timeZone: 'Asia/Tokyo' });
    expect(elsewhere.map(({ external_id }) => external_id)).toEqual(ids);
  });

  test('does not lose its first trade for want of a header', async () => {
    expect(await reasonFor(csvOf([lost, lost], ';'), { mapping })).toContain(
      '“18/05/2026”, is a trade',
    );
  });

  test('has its currencies told apart by their signs too', async () => {
    const signs = csvOf(
      [
        [...header, 'In'],
        [...lost, '$'],
        [...lost, '€'],
      ],
      ';',
    );
    const withSigns = { ...mapping, columns: { ...columns, currency: 5 } };
    expect(await reasonFor(signs, { mapping: withSigns })).toMatch(/^Row 3 is in €/);
    expect(await tradesOf(signs, { mapping: withSigns, currency: '€' })).toHaveLength(1);
  });

  test('is known next time, also with its columns moved, but not with one missing', () => {
    const saved = [{ ...mapping, header }];
    expect(mappingFor(header, saved)).toEqual(mapping);
    expect(mappingFor(['PAID', 'Bet', 'New', 'Pair', 'Hour', 'Day'], saved)?.columns).toEqual({
      opened: 5,
      clock: 4,
      asset: 3,
      stake: 1,
      result: 0,
    });
    expect(mappingFor(header.slice(1), saved)).toBeNull();
  });
});

describe('limits', () => {
  test('a file over 20 MB is refused', async () => {
    expect(await reasonFor(new Uint8Array(20 * 2 ** 20 + 1))).toContain('larger than 20 MB');
  });

  test('the 200,001st row is one too many', async () => {
    const file = (rows: number) => strToU8(`a,b\n${'1,2\n'.repeat(rows)}`);
    expect(await reasonFor(file(200_000))).toContain('Map the columns by hand');
    expect(await reasonFor(file(200_001))).toContain('more than 200,000 rows');
  });

  test('a workbook is refused by the size that it states, before it is unpacked', async () => {
    const bytes = zipSync({ 'xl/a.bin': new Uint8Array(300_000) }, { level: 0 });
    const directory = Buffer.from(bytes).lastIndexOf('PK\x01\x02');
    new DataView(bytes.buffer).setUint32(directory + 24, 200 * 2 ** 20 + 1, true);
    expect(await reasonFor(bytes)).toContain('more than 200 MB');
  });

  test('a stray cell in the far corner of a sheet is named, and fills no memory', async () => {
    const far = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>';
    expect(await reasonFor(workbookOf({ Trades: far }))).toContain('far outside its table');
  });

  test('a sheet over 512 kB is read like its CSV', async () => {
    const rows = longStatement(1500);
    expect(await tradesOf(workbookOf({ Trades: rows }))).toEqual(await tradesOf(csvOf(rows)));
  });

  test.each([
    [new Uint8Array(), 'is empty'],
    [csvOf(longStatement(0)), 'no trades under it'],
    [workbookOf({ Trades: longStatement(3) }).slice(0, 400), 'is damaged'],
    [Uint8Array.from([0xd0, 0xcf, 0x11, 0xe0, 0]), 'old .xls format'],
    [Uint8Array.from([0x89, 0x50, 0x4e, 0x47, 0]), 'neither an .xlsx workbook nor text'],
  ])('file %# is no statement, and says why', async (bytes, reason) => {
    expect(await reasonFor(bytes)).toContain(reason);
  });
});

test("an Income of 1.875 beside whole stakes is settled by the file's prices", async () => {
  const [header = [], row = []] = rowsOf('quotex.csv');
  const rows = [header, row.with(8, '1').with(9, '1.875')];
  for (const file of [csvOf(rows), csvOf(commas(rows), ';')]) {
    expect((await tradesOf(file))[0]?.result).toBe('0.88');
  }
});

test.each([
  ['Sube', 'up'],
  ['Baja', 'down'],
  ['Para cima', 'up'],
  ['Para baixo', 'down'],
])('the direction %s is read as %s', async (word, direction) => {
  const [header = [], row = []] = rowsOf('quotex.csv');
  const file = csvOf([header, row.with(header.indexOf('Type'), word)], ';');
  expect(await tradesOf(file)).toMatchObject([{ direction }]);
});
