import { Button, Card, type CardProps } from '@app/ui';
import { useControllableState } from '@radix-ui/react-use-controllable-state';
import { memo, type ReactElement, type ReactNode } from 'react';
import type { RecordedMark } from '../../../record/day-log.ts';
import type { Entry } from '../../../record/entries.ts';
import { MarkRow, type MarkRowProps } from './mark-row.tsx';
import { t } from './messages.ts';

export interface MarkListProps extends Pick<CardProps, 'className' | 'headingLevel'> {
  /** From `entriesOf(day)`, oldest first. */
  entries: readonly Entry<RecordedMark>[];
  /** A mark was tapped. Keep this function the same, and only the rows that changed are redrawn. */
  onSelect: (mark: RecordedMark) => void;
  /** Further badges for a row, such as a limit that its trade passed. */
  badgesFor?: (mark: RecordedMark) => ReactNode;
  /** How many of the latest marks show, when the caller holds that state. */
  shown?: number;
  /** How many show at first, when it holds its own state. */
  defaultShown?: number;
  /** Called when the trader asks for earlier ones. */
  onShownChange?: (shown: number) => void;
}

const AT_FIRST = 10;
const PER_PRESS = 100;

/** Each change makes every entry anew, and leaves most as they were. */
const isSameRow = (before: MarkRowProps, after: MarkRowProps): boolean =>
  before.onSelect === after.onSelect &&
  before.badges === after.badges &&
  JSON.stringify(before.entry) === JSON.stringify(after.entry);

const KeptRow = /* @__PURE__ */ memo(MarkRow, isSameRow);

/** The day's marks, newest first. A day of thousands shows the latest, and the rest on request. */
export function MarkList({
  entries,
  onSelect,
  badgesFor,
  shown: shownProp,
  defaultShown = AT_FIRST,
  onShownChange,
  ...card
}: MarkListProps): ReactElement {
  const [shown, setShown] = useControllableState({
    prop: shownProp,
    defaultProp: defaultShown,
    onChange: onShownChange,
    caller: 'MarkList',
  });
  const earlier = Math.min(entries.length - shown, PER_PRESS);
  return (
    <Card
      {...card}
      flush
      title={t('title')}
      actions={entries.length > 0 && <p className="tk:text-xs tk:text-muted">{t('hint')}</p>}
      className={`tk:max-sm:[&>:first-child]:px-3 tk:max-sm:[&>:first-child]:py-2 ${card.className ?? ''}`}
    >
      {entries.length === 0 ? (
        <p className="tk:px-3 tk:py-4 tk:text-sm tk:text-muted tk:sm:px-5">{t('empty')}</p>
      ) : (
        <ol reversed className="tk:list-none">
          {entries
            .slice(-shown)
            .toReversed()
            .map((entry) => (
              <KeptRow
                key={entry.mark.id}
                entry={entry}
                onSelect={onSelect}
                badges={badgesFor?.(entry.mark)}
              />
            ))}
        </ol>
      )}
      {earlier > 0 && (
        <div className="tk:border-t tk:p-1">
          <Button fullWidth variant="ghost" onClick={() => setShown(shown + PER_PRESS)}>
            {t('earlier', { count: earlier })}
          </Button>
        </div>
      )}
    </Card>
  );
}
