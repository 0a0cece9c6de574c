/** Turns one member's ledger into the moments that the charts count. */
import type { UserRow } from '../../../accounts/users.ts';
import type { Tables } from '../../../platform/database/tables.ts';
import { DAY } from '../../../platform/runtime/time.ts';
import { inEffect, unusedAt } from '../timeline.ts';
import { monthStart, type Span } from './months.ts';
import type { Milestone } from './tables.ts';

type Entry = Tables['ledger'];
export type Member = Pick<UserRow, 'expires_at' | 'banned_at' | 'deleted_at'>;
export type Reached = [kind: Milestone, at: number];

interface Period extends Span {
  grant: Entry;
  /** As in the list of users, one who has a plan queued behind their trial is no longer on trial. */
  hasPlan: boolean;
}

const RENEWAL_WINDOW = 7 * DAY;

/** When each grant ran, or will run if nothing changes, in order. */
function periodsOf(ledger: Entry[], member: Member, isTrial: (grant?: Entry) => boolean): Period[] {
  const grants = new Map(
    ledger.filter(({ kind }) => kind === 'grant').map((grant) => [grant.grant_key, grant]),
  );
  const periods: Period[] = [];
  const entries = inEffect(ledger).map(({ at, ...entry }) => ({ ...entry, created_at: at }));
  for (const [index, entry] of entries.entries()) {
    const until = entries[index + 1]?.created_at ?? Infinity;
    let from = entry.created_at;
    const queue = unusedAt(entries.slice(0, index + 1), from);
    const lastPlan = queue.findLastIndex(({ grantKey }) => !isTrial(grants.get(grantKey)));
    for (const [place, { grantKey, left }] of queue.entries()) {
      const [grant, last] = [grants.get(grantKey), periods.at(-1)];
      const to = Math.min(from + left, until);
      if (!grant || to <= from) break;
      const hasPlan = place <= lastPlan;
      if (last?.grant === grant && last.to === from && last.hasPlan === hasPlan) last.to = to;
      else periods.push({ grant, hasPlan, from, to });
      from = to;
    }
  }
  // One whose renewal is awaited still has access.
  const last = periods.at(-1);
  if (last) last.to = Math.max(last.to, member.expires_at ?? 0);

  const cut = Math.min(member.banned_at ?? Infinity, member.deleted_at ?? Infinity);
  return periods
    .filter(({ from }) => from < cut)
    .map((period) => ({ ...period, to: Math.min(period.to, cut) }));
}

function joined(periods: Span[]): Span[] {
  const runs: Span[] = [];
  for (const { from, to } of periods) {
    const last = runs.at(-1);
    if (last?.to === from) last.to = to;
    else runs.push({ from, to });
  }
  return runs;
}

function renewalsOf(paid: Period[]): Reached[] {
  return paid.flatMap(({ grant, to }, index): Reached[] => {
    const later = paid.slice(index + 1);
    // A dispute that was won only paused it.
    if (later.some((period) => period.grant === grant)) return [];
    const isRenewed = (later[0]?.from ?? Infinity) <= to + RENEWAL_WINDOW;
    return (isRenewed ? (['due', 'renewed'] as const) : (['due'] as const)).map((kind) => [
      kind,
      to,
    ]);
  });
}

function churnOf(runs: Span[]): Reached[] {
  const hadPlanBefore = (time: number): boolean =>
    runs.some(({ from, to }) => from < time && time <= to);
  return runs.flatMap(({ to }, index): Reached[] => {
    const monthEnd = monthStart(to, 1);
    const isLastOfMonth = (runs[index + 1]?.from ?? Infinity) >= monthEnd;
    return isLastOfMonth && hadPlanBefore(monthStart(to)) ? [['churned', to]] : [];
  });
}

interface Known {
  /** Any plan but these counts as paid, as it does in the list of users. */
  trialSlugs: string[];
  /** The keys of the grants for which money came by hand. */
  paidByHand: string[];
}

export function milestonesOf(
  ledger: Entry[],
  member: Member,
  { trialSlugs, paidByHand }: Known,
): Reached[] {
  const isBought = ({ source, grant_key }: Entry): boolean =>
    source === 'card' || paidByHand.includes(grant_key);
  const isTrial = (grant?: Entry): boolean => trialSlugs.includes(grant?.plan_slug ?? '');
  const periods = periodsOf(ledger, member, isTrial);
  const paid = periods.filter(({ grant }) => !isTrial(grant));
  const onPlan = joined(periods.filter(({ hasPlan }) => hasPlan));
  const onTrial = joined(periods.filter(({ hasPlan }) => !hasPlan));
  const reached = [...renewalsOf(paid), ...churnOf(onPlan)];
  for (const { from, to } of onPlan) reached.push(['paid_began', from], ['paid_ended', to]);
  for (const { from, to } of onTrial) reached.push(['trial_began', from], ['trial_ended', to]);

  // One who had a plan before their trial has nothing to convert to.
  const [first] = periods;
  if (first && isTrial(first.grant)) {
    reached.push(['tried', first.from]);
    if (paid.some(({ grant }) => isBought(grant))) reached.push(['converted', first.from]);
  }
  return reached;
}
