import type { AnyMark, MarkType } from '../../day.ts';

/** A mark's type as a trader thinks of it: money paid in is not money taken out. */
export type MarkKind = Exclude<MarkType, 'cash'> | 'deposit' | 'withdrawal';

export function kindOf({ marking_type, amount }: AnyMark): MarkKind {
  if (marking_type !== 'cash') return marking_type;
  return amount?.startsWith('-') ? 'withdrawal' : 'deposit';
}
