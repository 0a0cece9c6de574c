import { Alert } from '@app/ui';
import type { ReactElement } from 'react';
import type { RecordedMark } from '../../../record/day-log.ts';
import { possibleTwins, type Entry } from '../../../record/entries.ts';
import { useMoney } from '../../currency.tsx';
import { MarkButton } from '../mark-button.tsx';
import { clockTime } from './clock-time.ts';
import { t } from './messages.ts';

export interface TwinNoticeProps {
  /** From `entriesOf(day)`. Nothing is drawn unless two of them look like one trade. */
  entries: readonly Entry<RecordedMark>[];
  /** They were two trades: set `distinct` on both. */
  onKeepBoth: (marks: [RecordedMark, RecordedMark]) => void;
  /** They were one: remove this, the later of them. */
  onRemove: (mark: RecordedMark) => void;
  className?: string;
}

/** Points out two marks from two devices that look like one trade, a pair at a time. */
export function TwinNotice({
  entries,
  onKeepBoth,
  onRemove,
  className,
}: TwinNoticeProps): ReactElement | null {
  const money = useMoney();
  const [pair, ...others] = possibleTwins(entries);
  if (!pair) return null;
  const [first, second] = pair;
  const timeOf = ({ mark }: Entry): string => clockTime(mark.at ?? '', { seconds: true });
  const button = { variant: 'secondary', size: 'sm', shortcut: false } as const;
  return (
    <Alert type="warning" title={t('twins.title')} className={className}>
      <p className="tk:m-0">
        {t('twins.found', {
          outcome: first.outcome ?? 'tie',
          stake: money(first.stake ?? '0'),
          first: timeOf(first),
          second: timeOf(second),
        })}
      </p>
      {others.length > 0 && <p className="tk:m-0">{t('twins.more', { count: others.length })}</p>}
      <div className="tk:mt-2 tk:flex tk:flex-wrap tk:gap-2">
        <MarkButton {...button} onPress={() => onKeepBoth([first.mark, second.mark])}>
          {t('twins.keep')}
        </MarkButton>
        <MarkButton {...button} onPress={() => onRemove(second.mark)}>
          {t('twins.remove')}
        </MarkButton>
      </div>
    </Alert>
  );
}
