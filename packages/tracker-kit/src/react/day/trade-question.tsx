import { ConfirmDialog } from '@app/ui';
import type { ReactElement } from 'react';
import type { AnyMark } from '../../day.ts';
import { t } from './messages.ts';

/** Why a stake should not be placed. */
export interface TradeWarning {
  /** The heading of the question that comes before the trade is recorded. */
  title: string;
  message: string;
}

export interface Question<Marked extends AnyMark> extends TradeWarning {
  mark: Marked;
  isBreach: boolean;
}

interface TradeQuestionProps<Marked extends AnyMark> {
  question: Question<Marked>;
  onRecord: (mark: Marked) => void;
  onCancel: () => void;
}

/** Asks before a trade that was warned against is recorded. */
export function TradeQuestion<Marked extends AnyMark>({
  question: { mark, title, message, isBreach },
  onRecord,
  onCancel,
}: TradeQuestionProps<Marked>): ReactElement {
  return (
    <ConfirmDialog
      open
      onOpenChange={onCancel}
      onConfirm={() => onRecord(mark)}
      type="warning"
      title={title}
      description={t(isBreach ? 'ask.breach' : 'ask.anyway', { warning: message })}
      confirmLabel={t('ask.record', { type: mark.marking_type })}
      cancelLabel={t('ask.cancel')}
    />
  );
}
