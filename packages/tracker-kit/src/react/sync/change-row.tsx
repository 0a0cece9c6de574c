import { Button } from '@app/ui';
import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatDate } from '../../dates.ts';
import { MAX_NOTE_LENGTH, type AnyMark } from '../../day.ts';
import { formatAmount, formatMoney, signOf } from '../../money.ts';
import type { DayChange } from '../../record/apply-change.ts';
import { t } from './messages.ts';

/** A change that a device holds and the server does not. */
export interface UnsentChange {
  id: string;
  /** The day that it changes. */
  date: string;
  /** The ISO instant at which it was made. */
  made_at: string;
  change: DayChange;
  /** The mark that it adds, leaves or removes. */
  mark?: AnyMark | undefined;
  /** The name of its trading account, for a trader who has several. */
  account?: string | undefined;
  currency?: string | undefined;
  /** Why the server refused it. Without one, it is waiting. */
  reason?: string | undefined;
  /** For a note that another device got to first: the text that it would replace. */
  otherNote?: string | undefined;
  /** For a first plan: another device planned the day before it arrived. */
  hasOtherPlan?: boolean | undefined;
}

interface ChangeRowProps {
  item: UnsentChange;
  onRetry: () => void;
  onOverride: (change: DayChange) => void;
  onDiscard: () => void;
}

function titleOf({ change, mark }: UnsentChange): string {
  if (change.type === 'plan' || change.type === 'note') return t(change.type);
  const cash = mark?.amount && (signOf(mark.amount) < 0 ? 'withdrawal' : 'deposit');
  return t(change.type, { kind: cash ?? mark?.marking_type ?? 'other' });
}

function moneyOf({ mark, currency }: UnsentChange): string {
  const written = (amount: string): string =>
    currency ? formatMoney(amount, currency) : formatAmount(amount);
  if (mark?.stake) return t('stake', { amount: written(mark.stake) });
  return mark?.amount ? written(mark.amount) : '';
}

/** Where another device got there first, each way to send the trader's own change over it. */
export function overridesOf({
  change,
  otherNote,
  hasOtherPlan,
}: UnsentChange): [label: string, DayChange][] {
  if (change.type === 'plan' && hasOtherPlan) return [[t('usePlan'), { ...change, first: false }]];
  if (change.type !== 'note' || otherNote === undefined) return [];
  const own = { ...change, replaces: otherNote };
  const both = { ...own, note: `${otherNote}\n\n${change.note}` };
  const canJoin = otherNote !== '' && change.note !== '' && both.note.length <= MAX_NOTE_LENGTH;
  return canJoin
    ? [
        [t('keepBoth'), both],
        [t('keepOwn'), own],
      ]
    : [[t('keepOwn'), own]];
}

function NoteText({ label, text }: { label?: string; text: string }): ReactElement {
  return (
    <div className="tk:rounded-md tk:bg-subtle tk:px-3 tk:py-2">
      {label && <p className="tk:text-xs tk:font-medium tk:text-muted">{label}</p>}
      <p className="tk:wrap-anywhere tk:whitespace-pre-wrap">{text || t('emptyNote')}</p>
    </div>
  );
}

export function ChangeRow({ item, onRetry, onOverride, onDiscard }: ChangeRowProps): ReactElement {
  const { change, mark, reason, otherNote } = item;
  const title = titleOf(item);
  const time = t('time', { at: new Date(mark?.at ?? item.made_at) });
  const note = change.type === 'note' ? change.note : undefined;
  const isConflict = note !== undefined && otherNote !== undefined;
  const overrides = overridesOf(item);

  return (
    <li className="tk:flex tk:flex-col tk:gap-2 tk:py-2.5 tk:text-sm">
      <div className="tk:flex tk:items-center tk:gap-2">
        <div className="tk:min-w-0 tk:flex-1 tk:wrap-anywhere">
          <p className="tk:flex tk:flex-wrap tk:justify-between tk:gap-x-3 tk:font-medium">
            <span>{title}</span>
            <span translate="no" className="tk:tabular-nums">
              {moneyOf(item)}
            </span>
          </p>
          <p translate="no" className="tk:text-xs tk:text-muted tk:tabular-nums">
            {[time, formatDate(item.date), item.account, mark?.asset].filter(Boolean).join(' · ')}
          </p>
        </div>
        <Button
          variant="ghost"
          size="icon-sm"
          aria-label={t('discardOne', { change: title, time })}
          onClick={onDiscard}
        >
          <Trash2 />
        </Button>
      </div>
      {reason && <p className="tk:wrap-anywhere tk:text-loss">{reason}</p>}
      {isConflict && <NoteText label={t('otherNote')} text={otherNote} />}
      {note !== undefined && <NoteText label={isConflict ? t('ownNote') : undefined} text={note} />}
      {reason !== undefined && (
        <div className="tk:flex tk:flex-wrap tk:gap-2">
          {overrides.map(([label, override]) => (
            <Button key={label} variant="secondary" size="sm" onClick={() => onOverride(override)}>
              {label}
            </Button>
          ))}
          {overrides.length === 0 && (
            <Button variant="secondary" size="sm" onClick={onRetry}>
              {t('retry')}
            </Button>
          )}
        </div>
      )}
    </li>
  );
}
