import { addDays, Reviewer, type DateRange, type DayFigures, type Review } from '@app/tracker-kit';
import { lockCaller } from '../../../accounts/users.ts';
import type { Database } from '../../../platform/database/tables.ts';
import { BRIEF_MS } from '../../../platform/runtime/turns.ts';
import { readStoredDay, type AccountKey } from '../days.ts';
import type { InTurn } from '../owners-turn.ts';
import { storeFigures } from './store-figures.ts';

const DAYS_AT_ONCE = 31;

/** The first days of a span. `figures` is null for one that has changed since they were stored. */
function readFigures(
  db: Database,
  { user_id, account_id }: AccountKey,
  { from, to }: DateRange,
): Promise<{ date: string; figures: string | null }[]> {
  return db
    .selectFrom('days')
    .leftJoin('day_reviews', (join) =>
      join
        .onRef('day_reviews.user_id', '=', 'days.user_id')
        .onRef('day_reviews.account_id', '=', 'days.account_id')
        .onRef('day_reviews.date', '=', 'days.date')
        .onRef('day_reviews.revision', '=', 'days.revision'),
    )
    .select(['days.date', 'day_reviews.figures'])
    .where('days.user_id', '=', user_id)
    .where('days.account_id', '=', account_id)
    .where((day) => day.between('days.date', from, to))
    .orderBy('days.date')
    .limit(DAYS_AT_ONCE)
    .execute();
}

/** Takes dates off the front of `missing` for as long as that stays brief, and stores their figures. */
function fillSome(db: Database, owner: AccountKey, missing: string[]): Promise<void> {
  return db.transaction().execute(async (trx) => {
    await lockCaller(trx, owner.user_id);
    const deadline = performance.now() + BRIEF_MS;
    for (let date = missing.shift(); date; date = missing.shift()) {
      const day = await readStoredDay(trx, { ...owner, date });
      if (day) await storeFigures(trx, { ...owner, date }, day);
      if (performance.now() > deadline) return;
    }
  });
}

/** Adds up a span's stored figures, a turn at a time, and first stores those that are missing. */
export async function readReview(
  db: Database,
  inTurn: InTurn,
  owner: AccountKey,
  span: DateRange & { time_zone: string },
): Promise<Review> {
  const reviewer = new Reviewer(span.time_zone);
  let { from } = span;
  for (;;) {
    const days = await inTurn(() => readFigures(db, owner, { from, to: span.to }));
    const missing = days.filter((day) => day.figures === null).map((day) => day.date);
    if (missing.length > 0) {
      while (missing.length > 0) await inTurn(() => fillSome(db, owner, missing));
      continue;
    }
    for (const { date, figures } of days) {
      if (figures) reviewer.add(date, JSON.parse(figures) as DayFigures);
      from = addDays(date, 1);
    }
    if (days.length < DAYS_AT_ONCE) return reviewer.review();
  }
}
