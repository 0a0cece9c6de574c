import { randomBytes } from 'node:crypto';
import {
  applyChange,
  moneyOfTrade,
  withTrades,
  type DayChange,
  type DayLog,
  type DaySettings,
  type RecordedMark,
  type SentTrade,
} from '@app/tracker-kit';
import type { Database } from '../../../platform/database/tables.ts';
import { readStoredDay, saveDay, type AccountKey } from '../days.ts';
import type { DayKey } from '../tables.ts';
import { linksOf } from './held-trades.ts';
import { openDay } from './open-day.ts';
import { differs, type DayWork, type PairedTrade, type SortedTrades } from './sort-trades.ts';

/** What every day of one call shares. */
export interface ImportContext extends Pick<SortedTrades, 'linkedBefore'> {
  account: AccountKey;
  import_id: string;
  /** As `brokerKey` spells it. */
  broker: string;
  latestPlan: (trx: Database) => Promise<DaySettings | null>;
  openingBalance: string | null | undefined;
}

export interface DayOutcome {
  added: SentTrade[];
  /** Those that a full day had no room for. */
  refused: SentTrade[];
  paired: number;
  changed: number;
}

/** An imported mark that the trader has edited is still its row, so it cannot be a second trade. */
export const isAddedBeside = (pair: PairedTrade): boolean =>
  differs(pair) && pair.trade.on_difference === 'add' && !pair.held.imported;

export const isCorrected = (pair: PairedTrade): boolean =>
  differs(pair) && pair.trade.on_difference === 'correct';

/** One day, changed by one call inside one transaction. */
class DayImport {
  readonly outcome: DayOutcome = { added: [], refused: [], paired: 0, changed: 0 };
  private readonly links: { external_id: string; mark_id: string }[] = [];
  private readonly trx: Database;
  private readonly key: DayKey;
  private readonly context: ImportContext;
  private readonly stored: DayLog | null;
  private log: DayLog | null;

  constructor(trx: Database, key: DayKey, context: ImportContext, stored: DayLog | null) {
    [this.trx, this.key, this.context] = [trx, key, context];
    this.stored = this.log = stored;
  }

  markOf(id: string): RecordedMark | undefined {
    return this.log?.marks.find((mark) => mark.id === id);
  }

  /** False if this import has already decided on the mark, so that a repeated call does nothing. */
  async remember(before: RecordedMark, after: RecordedMark | undefined): Promise<boolean> {
    const marks = {
      mark_before: JSON.stringify(before),
      mark_after: after ? JSON.stringify(after) : null,
    };
    const row = await this.trx
      .insertInto('import_corrections')
      .values({ ...this.key, ...marks, mark_id: before.id, import_id: this.context.import_id })
      .onConflict((conflict) => conflict.doNothing())
      .returning('mark_id')
      .executeTakeFirst();
    return row !== undefined;
  }

  async change(mark: RecordedMark, change: DayChange): Promise<void> {
    const outcome = applyChange(this.log, change);
    if (!outcome.ok) return;
    if (
      !(await this.remember(
        mark,
        outcome.log.marks.find(({ id }) => id === mark.id),
      ))
    )
      return;
    this.log = outcome.log;
    this.outcome.changed += 1;
  }

  link(trade: SentTrade, mark: RecordedMark): void {
    this.links.push({ external_id: trade.external_id, mark_id: mark.id });
    this.outcome.paired += 1;
  }

  async add(trades: SentTrade[]): Promise<void> {
    if (trades.length === 0) return;
    const { latestPlan, openingBalance } = this.context;
    const log =
      this.log ?? (await openDay(this.trx, this.key, await latestPlan(this.trx), openingBalance));
    const unique = randomBytes(6).toString('hex');
    // Marks that share a time are ordered by id, which so keeps the statement's order.
    const grown = withTrades(
      log,
      trades,
      (place) => `import-${String(place).padStart(4, '0')}-${unique}`,
    );
    for (const [index, trade] of trades.entries()) {
      const mark_id = grown.markIds[index];
      if (mark_id) this.links.push({ external_id: trade.external_id, mark_id });
      this.outcome[mark_id ? 'added' : 'refused'].push(trade);
    }
    if (grown.markIds.length > 0) this.log = grown.log;
  }

  async save(): Promise<void> {
    if (this.log && this.log !== this.stored) await saveDay(this.trx, this.key, this.log);
    if (this.links.length === 0) return;
    const { broker, import_id } = this.context;
    await this.trx
      .insertInto('statement_rows')
      .values(this.links.map((link) => ({ ...this.key, ...link, broker, import_id })))
      .onConflict((conflict) =>
        conflict.columns(['user_id', 'account_id', 'external_id', 'broker']).doUpdateSet((row) => ({
          date: this.key.date,
          import_id,
          mark_id: row.ref('excluded.mark_id'),
        })),
      )
      .execute();
  }
}

/** Carries out one date's work, under the user's lock. */
export async function storeDay(
  trx: Database,
  context: ImportContext,
  work: DayWork,
): Promise<DayOutcome> {
  const key = { ...context.account, date: work.date };
  const day = new DayImport(trx, key, context, await readStoredDay(trx, key));

  // The trades were sorted outside the lock, and another instance may have stored some since.
  const ids = [...work.fresh, ...work.pairs.map(({ trade }) => trade)].map(
    ({ external_id }) => external_id,
  );
  const overtaken = new Set(
    (await linksOf(trx, context.account, ids))
      .filter(({ broker }) => broker === context.broker)
      .filter(({ external_id, mark_id }) => context.linkedBefore.get(external_id) !== mark_id)
      .map(({ external_id }) => external_id),
  );
  const fresh = work.fresh.filter(({ external_id }) => !overtaken.has(external_id));

  for (const pair of work.pairs) {
    const { trade, held } = pair;
    const isSettled = held.external_id !== null && !differs(pair);
    const mark = !isSettled && !overtaken.has(trade.external_id) && day.markOf(held.mark_id);
    if (!mark) continue;
    if (isAddedBeside(pair)) {
      await day.remember(mark, mark);
      fresh.push(trade);
      continue;
    }
    if (held.external_id === null) day.link(trade, mark);
    if (!isCorrected(pair)) continue;
    const fields = moneyOfTrade(trade, mark.broker_percent ?? '');
    await day.change(mark, { type: 'edit', mark_id: mark.id, fields });
  }
  for (const mark_id of work.remove) {
    const mark = day.markOf(mark_id);
    if (mark) await day.change(mark, { type: 'remove', mark_id });
  }
  await day.add(fresh);
  await day.save();
  return day.outcome;
}
