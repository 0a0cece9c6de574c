import { headingKey } from '../tables/heading-key.ts';
import type { Table } from '../tables/table.ts';

export const MAX_MEMBERS = 50_000;

export type MemberField = 'email' | 'name' | 'last_name' | 'end_date' | 'days_left' | 'telegram_id';

/** Each field's column, counted from 0. */
export type MemberColumns = Partial<Record<MemberField, number>>;

/** In English, Portuguese and Spanish. An earlier field has the first pick. */
const HEADINGS: [MemberField, RegExp][] = [
  ['telegram_id', /^(telegram|tg)(user|chat)?(id)?$|^id(d[oe])?telegram$|^chatid$/],
  ['days_left', /^(days?|dias)(left|remaining|restantes)?$|^remainingdays$/],
  [
    'end_date',
    /expir|venc|valid(ade|until|to|ohasta)|until|^(access|plan|subscription)?ends?(date|on|at|utc)?$|^(data|fecha)(de)?(fim|fin|final|termino)$/,
  ],
  ['last_name', /^(lastname|surname|familyname|sobrenome|apellidos?)$/],
  ['name', /^((full|first|member|customer)?name|nom(e|bre)(completo)?|member|customer|cliente)$/],
];

const SAMPLE = 50;
const ADDRESS = /\S@\S+\.\S/;

/** A list saved without a header has its first member where the header would be. */
export function withEveryMember(table: Table): Table {
  if (!table.header.some((cell) => ADDRESS.test(cell))) return table;
  const number = Math.max(1, (table.rows[0]?.number ?? 0) - 1);
  const rows = [{ number, cells: table.header }, ...table.rows];
  return { ...table, header: table.header.map(() => ''), rows };
}

/**
 * The address is found by its cells, and the rest by their headings only: a column of dates may
 * as well hold the day that they joined.
 */
export function guessMemberColumns({ header, rows }: Table): MemberColumns {
  const sample = rows.slice(0, SAMPLE);
  const addresses = header.map(
    (_, column) => sample.filter(({ cells }) => ADDRESS.test(cells[column] ?? '')).length,
  );
  const most = addresses.reduce((one, other) => Math.max(one, other), 0);
  const columns: MemberColumns = most > 0 ? { email: addresses.indexOf(most) } : {};
  const keys = header.map((heading) => headingKey(heading.normalize('NFD').replace(/\p{M}/gu, '')));
  for (const [field, pattern] of HEADINGS) {
    const taken = Object.values(columns);
    const column = keys.findIndex((key, index) => pattern.test(key) && !taken.includes(index));
    if (column >= 0) columns[field] = column;
  }
  return columns;
}
