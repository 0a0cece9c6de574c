import { headingKey } from '../tables/heading-key.ts';
import { filledIn, type Table, type TableRow } from '../tables/table.ts';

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

const keyOf = (heading: string): string =>
  headingKey(heading.normalize('NFD').replace(/\p{M}/gu, ''));

const holdsAddress = (cells: string[]): boolean => cells.some((cell) => ADDRESS.test(cell));

const areHeadings = (cells: string[]): boolean =>
  filledIn(cells) > 1 &&
  !holdsAddress(cells) &&
  cells.some((cell) => HEADINGS.some(([, pattern]) => pattern.test(keyOf(cell))));

/**
 * The first full row was taken for the header. It is a member's if the list has no header, or if
 * it fills a column that has no heading. Then the rows above it may be members too.
 */
export function withEveryMember(table: Table): Table {
  const { header, above = [] } = table;
  const isMember = ({ cells }: TableRow): boolean => filledIn(cells) > 1 && holdsAddress(cells);
  if (areHeadings(header) || !(holdsAddress(header) || above.some(isMember))) return table;
  const number = (table.rows[0]?.number ?? (above.at(-1)?.number ?? 0) + 2) - 1;
  const all = [...above, { number, cells: header }, ...table.rows];
  const headed = above.findIndex(({ cells }) => areHeadings(cells));
  const start = headed >= 0 ? headed + 1 : [...above.map(isMember), true].indexOf(true);
  return {
    ...table,
    above: [],
    header: header.map((_, column) => above[headed]?.cells[column] ?? ''),
    rows: all.slice(start),
  };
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
  const keys = header.map(keyOf);
  for (const [field, pattern] of HEADINGS) {
    const taken = Object.values(columns);
    const column = keys.findIndex((key, index) => pattern.test(key) && !taken.includes(index));
    if (column >= 0) columns[field] = column;
  }
  return columns;
}
