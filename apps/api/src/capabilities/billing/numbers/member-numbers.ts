import { sql } from 'kysely';
import type { Database } from '../../../platform/database/tables.ts';
import type { Span } from './months.ts';
import type { MonthNumbers } from './schemas.ts';
import { MILESTONES, type Milestone } from './tables.ts';

type MemberNumbers = Omit<MonthNumbers, 'month' | 'revenue'>;
export type Headcount = Pick<MemberNumbers, 'paid_members' | 'trial_members'>;

export const NOBODY: Headcount = { paid_members: 0, trial_members: 0 };

function countMilestones(db: Database, { from, to }: Span): Promise<Record<Milestone, number>> {
  return db
    .selectNoFrom(
      MILESTONES.map((kind) =>
        sql<number>`(
          select count(*) from milestones
          where kind = ${kind} and reached_at >= ${from} and reached_at < ${to}
        )`.as(kind),
      ),
    )
    .executeTakeFirstOrThrow();
}

/** What became of the members in a span, given how many there were as it began. */
export async function readMemberNumbers(
  db: Database,
  span: Span,
  before: Headcount,
): Promise<MemberNumbers> {
  const counts = await countMilestones(db, span);
  return {
    paid_members: before.paid_members + counts.paid_began - counts.paid_ended,
    trial_members: before.trial_members + counts.trial_began - counts.trial_ended,
    conversion: { count: counts.converted, of: counts.tried },
    renewal: { count: counts.renewed, of: counts.due },
    churn: { count: counts.churned, of: before.paid_members },
  };
}
