import {
  outlineOf,
  reconcile,
  reviewImport,
  type HeldTrade,
  type StatementTrade,
} from '../src/index.ts';

/** On the device's own clock, so that the times on screen are the same in every zone. */
const at = (day: number, hour: number, minute: number) =>
  new Date(2026, 4, day, hour, minute).toISOString();

const row = (day: number, minute: number, stake: string, result: string): StatementTrade => ({
  external_id: `${day}-${minute}`,
  at: at(day, 20, minute),
  date: `2026-05-${day}`,
  asset: minute % 20 ? 'GBP/JPY OTC' : 'EUR/USD OTC',
  direction: minute % 20 ? 'down' : 'up',
  stake,
  result,
});

const mark = (day: number, minute: number, stake: string, result: string): HeldTrade => ({
  date: `2026-05-${day}`,
  mark_id: `m${minute}`,
  at: at(day, 20, minute),
  asset: null,
  stake,
  result,
  imported: false,
  external_id: null,
  elsewhere: false,
});

const trades = [
  row(14, 0, '7.00', '5.60'),
  row(15, 0, '7.00', '-7.00'),
  row(15, 10, '16.00', '13.60'),
  row(15, 30, '7.00', '-7.00'),
];
const marks = [
  mark(14, 1, '7.00', '5.60'),
  mark(15, 1, '7.00', '-7.00'),
  mark(15, 11, '15.75', '12.60'),
  mark(15, 55, '7.00', '5.60'),
];

/** One day that agrees, and one with a difference of each kind. */
export const exampleReview = () => reviewImport(reconcile(marks, trades), {});

export const exampleOutline = (skippedRows: number[] = []) => outlineOf({ trades, skippedRows });
