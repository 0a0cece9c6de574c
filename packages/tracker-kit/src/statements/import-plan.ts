import { MAX_MARKS } from '../day.ts';
import { fromCents, sumAmounts, toCents } from '../money.ts';
import type { HeldTrade, Pair } from './pair-marks.ts';
import { agreesToTheCent, type ReconciledDay } from './reconcile.ts';
import { IMPORT_BATCH_SIZE, type StatementTrade } from './trade.ts';

/** What to do with a mark that differs from its row: leave it, give it the broker's figures, or record both. */
export type DifferenceChoice = 'keep' | 'correct' | 'add';

/** The trader's choices, by `choiceKey`. A mark that has none is kept. `remove` is for one that the broker does not have. */
export type ImportChoices = Readonly<Record<string, DifferenceChoice | 'remove'>>;

export const choiceKey = ({ date, mark_id }: HeldTrade): string => `${date} ${mark_id}`;

/** A day on which the trader has marks, or has changed an imported trade. */
export interface DayReview extends Omit<ReconciledDay, 'matches' | 'unmarked'> {
  agrees: boolean;
  /** These two hold the first few of their trades. */
  matches: { count: number; first: Pair[] };
  unmarked: { count: number; first: StatementTrade[] };
}

/** What an import would do. It stays small however long the statement is. */
export interface ImportReview {
  /** Rows to add, and what they come to. */
  fresh: number;
  fresh_net: string;
  /** Rows that the account holds, as they are or with other figures. */
  held: number;
  differing: number;
  /** Marks that the broker does not have. */
  missing: number;
  /** Dates that cannot take all of their rows, and how many are left out. */
  overfull: { date: string; left_out: number }[];
  days: DayReview[];
}

/** How many marks of any kind each date has. */
export type MarkCounts = Readonly<Record<string, number>>;

const LISTED = 20;

const fitting = (day: ReconciledDay, counts: MarkCounts): StatementTrade[] =>
  day.unmarked.slice(0, Math.max(0, MAX_MARKS - (counts[day.date] ?? 0)));

const firstOf = <Item>(items: Item[]): { count: number; first: Item[] } => ({
  count: items.length,
  first: items.slice(0, LISTED),
});

export function reviewImport(days: readonly ReconciledDay[], counts: MarkCounts): ImportReview {
  const sum = (count: (day: ReconciledDay) => number): number =>
    days.reduce((total, day) => total + count(day), 0);
  const fresh = days.flatMap((day) => fitting(day, counts));
  const isMarked = ({ matches, differences, missing }: ReconciledDay): boolean =>
    differences.length + missing.length > 0 || matches.some(({ held }) => !held.imported);
  return {
    fresh: fresh.length,
    fresh_net: sumAmounts(fresh.map(({ result }) => result)),
    held: sum((day) => day.matches.length),
    differing: sum((day) => day.differences.length),
    missing: sum((day) => day.missing.length),
    overfull: days
      .map((day) => ({
        date: day.date,
        left_out: day.unmarked.length - fitting(day, counts).length,
      }))
      .filter(({ left_out }) => left_out > 0),
    days: days.filter(isMarked).map((day) => ({
      ...day,
      agrees: agreesToTheCent(day),
      matches: firstOf(day.matches),
      unmarked: firstOf(day.unmarked),
    })),
  };
}

/** How many marks the choices change or add, and by how much the whole import moves the record's result. */
export function effectOf(
  review: ImportReview,
  choices: ImportChoices,
): { added: number; changed: number; net: string } {
  let [added, changed, net] = [review.fresh, 0, toCents(review.fresh_net)];
  for (const { differences, missing } of review.days) {
    for (const { trade, held } of differences) {
      const choice = choices[choiceKey(held)];
      if (choice !== 'add' && choice !== 'correct') continue;
      if (choice === 'add') added += 1;
      else changed += 1;
      net += toCents(trade.result) - (choice === 'add' ? 0n : toCents(held.result));
    }
    for (const held of missing.filter((mark) => choices[choiceKey(mark)] === 'remove')) {
      changed += 1;
      net -= toCents(held.result);
    }
  }
  return { added, changed, net: fromCents(net) };
}

export interface MarkAddress {
  date: string;
  mark_id: string;
}

/** A trade as `POST /tracker/import` takes it. */
export interface SentTrade extends StatementTrade {
  /** The mark that it is the broker's row for. */
  mark?: MarkAddress | null | undefined;
  on_difference?: DifferenceChoice | null | undefined;
}

export interface ImportBatch {
  trades: SentTrade[];
  remove: MarkAddress[];
}

function chunks<Item>(items: Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / IMPORT_BATCH_SIZE) }, (_, index) =>
    items.slice(index * IMPORT_BATCH_SIZE, (index + 1) * IMPORT_BATCH_SIZE),
  );
}

/**
 * The calls that carry out an import, in order. The server sees one call at a time, so the pairs go
 * first and name their marks. New trades follow oldest first, so each new day opens at a final close.
 */
export function importBatches(
  days: readonly ReconciledDay[],
  counts: MarkCounts,
  choices: ImportChoices,
): ImportBatch[] {
  const address = ({ date, mark_id }: HeldTrade): MarkAddress => ({ date, mark_id });
  const paired = days
    .flatMap((day) => [...day.matches, ...day.differences])
    .flatMap(({ trade, held }): SentTrade[] => {
      const choice = choices[choiceKey(held)];
      const on_difference = choice === 'correct' || choice === 'add' ? choice : 'keep';
      const isSettled = held.external_id !== null && on_difference === 'keep';
      return isSettled ? [] : [{ ...trade, mark: address(held), on_difference }];
    });
  const removed = days
    .flatMap((day) => day.missing)
    .filter((mark) => choices[choiceKey(mark)] === 'remove');
  return [
    ...chunks(paired).map((trades) => ({ trades, remove: [] })),
    ...chunks(removed.map(address)).map((remove) => ({ trades: [], remove })),
    ...chunks(days.flatMap((day) => fitting(day, counts))).map((trades) => ({
      trades,
      remove: [],
    })),
  ];
}
