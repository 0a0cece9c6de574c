import { expect, test } from 'vitest';
import { readTable } from '../tables/read-table.ts';
import type { DateOrder } from '../tables/read-time.ts';
import { guessMemberColumns, withEveryMember, type MemberColumns } from './member-columns.ts';
import { readMembers } from './read-members.ts';

async function read(text: string, more: { columns?: MemberColumns; dateOrder?: DateOrder } = {}) {
  const reading = await readTable(new TextEncoder().encode(text));
  if (!reading.ok) throw new Error(reading.fault.code);
  const table = withEveryMember(reading.table);
  const columns = { ...guessMemberColumns(table), ...more.columns };
  return readMembers(table, columns, { today: '2026-05-18', dateOrder: more.dateOrder });
}

test('a Brazilian sheet is read under its title, and the day they joined is not taken for the end', async () => {
  const rows = await read(
    'Assinantes\n\nNome;Entrada;E-mail;Vencimento;ID do Telegram\nJosé da Silva;20/01/2026; Jose@Example.com ;16/06/2026;5.123.456.789\n',
  );
  expect(rows).toEqual([
    {
      number: 4,
      email: 'jose@example.com',
      first_name: 'José',
      last_name: 'da Silva',
      days_left: 30,
      telegram_id: 5_123_456_789,
    },
  ]);
});

test.each([
  ['2026-05-18', 1],
  ['2026-05-17', 0],
  ['2025-01-01', 0],
  ['2026-05-19 23:59:00', 2],
  ['16 Jun 2026', 30],
  ['46189', 30],
  ['05/06/2026', 'unclear_date'],
  ['31/02/2026', 'bad_date'],
  ['lifetime', 'bad_date'],
  ['2099-01-01', 'too_long'],
  ['', 'no_end'],
])('the end date %j gives %j, as the last day that is paid for', async (end, expected) => {
  const [row] = await read(`Email,Name,Expires\na@example.com,A,${end}`);
  expect(row?.fault?.code ?? row?.days_left).toBe(expected);
});

test('another row, or else the operator, settles whether the day comes first', async () => {
  const unclear = 'Email,End date\na@example.com,05/06/2026\n';
  expect((await read(`${unclear}b@example.com,25/06/2026`))[0]?.days_left).toBe(19);
  expect((await read(unclear, { dateOrder: 'month' }))[0]?.days_left).toBe(0);
});

test.each([
  ['30', 30],
  ['30 days', 30],
  ['30,0', 30],
  ['29.2', 30],
  ['۳۰', 30],
  ['-4', 0],
  ['1,000', 'bad_days'],
  ['$49', 'bad_days'],
])('the days left %j give %j', async (days, expected) => {
  const [row] = await read(`Email;Days left\na@example.com;${days}`);
  expect(row?.fault?.code ?? row?.days_left).toBe(expected);
});

test.each(['@sample', '5.12346E+09', '+55 11 91234 5678', '-100123'])(
  'the Telegram id %j is left out, and the member still comes',
  async (id) => {
    const [row] = await read(`Email;Days;Telegram\na@example.com;5;${id}`);
    expect(row).toMatchObject({
      telegram_id: null,
      telegramFault: { code: 'unreadable', value: id },
    });
    expect(row?.fault).toBeUndefined();
  },
);

test('of rows with one address or one Telegram id, the one that ends last has it', async () => {
  const rows = await read(
    'Email,Days,Telegram\nb@example.com,0,11\na@example.com,5,11\nSample <A@example.com>,35,\nnobody,3,',
  );
  expect(rows).toMatchObject([
    { telegram_id: null, telegramFault: { code: 'repeated', value: '4' } },
    { fault: { code: 'repeated', value: '4' } },
    { email: 'a@example.com', days_left: 35, telegram_id: 11 },
    { fault: { code: 'bad_email', value: 'nobody' } },
  ]);
});

test('a list with no header keeps its first member', async () => {
  const rows = await read('a@example.com,5\nb@example.com,6', { columns: { days_left: 1 } });
  expect(rows.map(({ number, days_left }) => [number, days_left])).toEqual([
    [1, 5],
    [2, 6],
  ]);
});

test.each([
  ['a title and a header', 'Members\nEmail,Days left\n', {}],
  ['no header', '', { days_left: 1 }],
])('under %s, no member is lost above a row with one more cell', async (_name, top, columns) => {
  const list = 'a@example.com,5\nb@example.com,6\nc@example.com,7,paid by PIX\nd@example.com,8';
  const rows = await read(top + list, { columns });
  expect(rows.map(({ days_left }) => days_left)).toEqual([5, 6, 7, 8]);
});
