import type { NumberCheck } from '../../../check-settings.ts';
import { localDate } from '../../../dates.ts';
import type { AnyDay, AnyMark, Direction } from '../../../day.ts';
import { stampAfter } from '../../../record/day-log.ts';
import type { MarkInput } from '../../../record/read-mark.ts';
import { kindOf, type MarkKind } from '../mark-kind.ts';
import { clockTime } from '../marks/clock-time.ts';
import { readPayout } from '../read-payout.ts';
import { readTypedAmount } from '../read-typed-amount.ts';
import { t } from './messages.ts';

/** A mark as it stands in the editor. */
export interface MarkForm {
  kind: MarkKind;
  /** On this device's clock, as a `datetime-local` field holds it. */
  time: string;
  stake: string;
  payout: string;
  returned: string;
  amount: string;
  asset: string;
  direction: Direction | undefined;
}

export type FormErrors = Partial<Record<keyof MarkForm, string>>;

export const TRADE_KINDS = ['complete', 'loss', 'tie', 'closed'] as const;
export const CASH_KINDS = ['deposit', 'withdrawal'] as const;

export function familyOf(kind: MarkKind): 'trade' | 'cash' | 'exit' {
  if (kind === 'exit') return 'exit';
  return kind === 'deposit' || kind === 'withdrawal' ? 'cash' : 'trade';
}

export function formOf(mark: AnyMark): MarkForm {
  return {
    kind: kindOf(mark),
    time: mark.at ? `${localDate(new Date(mark.at))}T${clockTime(mark.at, { seconds: true })}` : '',
    stake: mark.stake ?? '',
    payout: mark.broker_percent ?? '',
    returned: mark.returned ?? '',
    amount: mark.amount?.replace('-', '') ?? '',
    asset: mark.asset ?? '',
    direction: mark.direction,
  };
}

/** A mark in the future would drag every later press along, since none is stamped before the last. */
function readTime(time: string, day: AnyDay): NumberCheck {
  const instant = new Date(time).getTime();
  if (!(instant >= 0)) return { ok: false, reason: t('timeNeeded') };
  if (instant > Date.parse(stampAfter(day, Date.now()))) {
    return { ok: false, reason: t('timeAhead') };
  }
  return { ok: true, value: new Date(instant).toISOString() };
}

/** Reads the fields that the form's kind has. `at` is left out while the time is as it was. */
export function readForm(
  form: MarkForm,
  opened: MarkForm,
  day: AnyDay,
): { mark: AnyMark; errors: FormErrors } {
  const errors: FormErrors = {};
  function take(field: keyof MarkForm, read: NumberCheck): string | undefined {
    if (!read.ok) errors[field] = read.reason;
    return read.ok ? read.value : undefined;
  }
  const { kind } = form;
  const when = form.time === opened.time ? {} : { at: take('time', readTime(form.time, day)) };
  if (kind === 'exit') return { mark: { marking_type: kind, ...when }, errors };
  if (kind === 'deposit' || kind === 'withdrawal') {
    const size = take('amount', readTypedAmount('amount', form.amount));
    const amount = size && kind === 'withdrawal' ? `-${size}` : size;
    return { mark: { marking_type: 'cash', amount, ...when }, errors };
  }
  const mark = {
    marking_type: kind,
    stake: take('stake', readTypedAmount('stake', form.stake)),
    broker_percent: take('payout', readPayout(form.payout)),
    ...(kind === 'closed' && {
      returned: take('returned', readTypedAmount('returned', form.returned)),
    }),
    ...(form.asset.trim() && { asset: form.asset.trim() }),
    ...(form.direction && { direction: form.direction }),
    ...when,
  };
  return { mark, errors };
}

const EDITABLE = [
  'marking_type',
  'stake',
  'broker_percent',
  'returned',
  'amount',
  'asset',
  'direction',
] as const;

/** Only what was changed, so that an edit leaves alone what another device has mended meanwhile. */
export function changedFields(before: AnyMark, after: AnyMark): Omit<MarkInput, 'id'> {
  const changed = EDITABLE.filter((field) => before[field] !== after[field]);
  return {
    ...Object.fromEntries(changed.map((field) => [field, after[field] ?? null])),
    ...(after.at && { at: after.at }),
  };
}
