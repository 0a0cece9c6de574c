import { fromCents } from '@app/tracker-kit';
import type { Database } from '../../../platform/database/tables.ts';
import type { Wording } from '../../../platform/runtime/wording.ts';
import {
  dateColumn,
  sheetOf,
  summedAmountColumn,
  textColumn,
  type Column,
  type Sheet,
} from '../../../platform/spreadsheet/sheet.ts';
import { readPlanNaming, type PlanNames } from '../plan-texts.ts';
import { readCurrency } from '../plans.ts';
import { t } from './messages.ts';
import { sumByCurrency, type Movement } from './movements.ts';
import { nameIn, readMethodNames, type Named } from './names.ts';
import { movementsMatching, type Matching } from './payment-filter.ts';
import { newestFirst, withBuyers, type Payment } from './payment-list.ts';
import type { PaymentFilter } from './schemas.ts';

const BATCH = 1000;

/** Each currency has its own column, so that no total adds two together. */
const columns = (
  { nameOf }: PlanNames,
  methods: Named[],
  currencies: string[],
): Column<Payment>[] => [
  dateColumn(t('dateColumn'), (row) => row.created_at.slice(0, 10)),
  textColumn(t('timeColumn'), (row) => row.created_at.slice(11, 16)),
  textColumn(t('nameColumn'), (row) => (row.email ? row.name : t('deleted'))),
  textColumn(t('emailColumn'), (row) => row.email ?? ''),
  textColumn(t('kindColumn'), (row) => t('kind', row)),
  textColumn(t('planColumn'), (row) => nameOf(row.plan_name)),
  textColumn(t('methodColumn'), (row) => nameIn(methods, row.method)),
  textColumn(t('referenceColumn'), (row) => row.reference ?? ''),
  ...currencies.map((currency) =>
    summedAmountColumn<Payment>(t('amountColumn', { currency: currency.toUpperCase() }), (row) =>
      row.currency === currency ? fromCents(BigInt(row.amount)) : '',
    ),
  ),
];

/** Each batch goes on from the last row, so a payment that arrives meanwhile repeats none. */
async function* readBatches(db: Database, matching: Matching): AsyncGenerator<Payment[]> {
  const after = ({ moved_at, id }: Movement): Promise<Movement[]> =>
    newestFirst(
      matching(moved_at + 1).where((row) =>
        row.or([row('moved_at', '<', moved_at), row('id', '<', id)]),
      ),
      BATCH,
    );
  let rows = await newestFirst(matching(), BATCH);
  for (let last = rows.at(-1); last; last = rows.at(-1)) {
    yield withBuyers(db, rows);
    rows = await after(last);
  }
}

/** Every row that the list would show with this filter. */
export async function sheetsOfPayments(
  db: Database,
  filter: PaymentFilter,
): Promise<Wording<Sheet[]>> {
  const matching = await movementsMatching(db, filter);
  const sums = await sumByCurrency(matching());
  const currencies = sums.length ? sums.map((sum) => sum.currency) : [await readCurrency(db)];
  const methods = await readMethodNames(db);
  const plans = await readPlanNaming(db);
  return () => [
    sheetOf(t('sheet'), columns(plans, methods(), currencies), readBatches(db, matching)),
  ];
}
