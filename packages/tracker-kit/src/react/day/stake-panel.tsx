import { Card, CardContent, type CardProps } from '@app/ui';
import { Check, LogOut, Undo2, X } from 'lucide-react';
import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import type { Day, Mark, MarkingType } from '../../day.ts';
import { markRefusal } from '../../replay.ts';
import { AmountField } from '../plan/amount-field.tsx';
import { CopyStake } from './copy-stake.tsx';
import { MarkButton } from './mark-button.tsx';
import { t } from './messages.ts';
import { NextStake } from './next-stake.tsx';
import { readPayout } from './read-payout.ts';
import { SessionMessage, type Said } from './session-message.tsx';
import { SessionStrip } from './session-strip.tsx';
import { ShortcutsSwitch } from './shortcuts-switch.tsx';
import { TradeQuestion } from './trade-question.tsx';
import { useShortcuts } from './use-shortcuts.ts';

export interface StakePanelProps extends Pick<CardProps, 'ref' | 'className' | 'headingLevel'> {
  day: Day;
  /** Gets each mark. One that risks the stop loss comes only after the trader has confirmed it. */
  onMark: (mark: Mark) => void;
  /** Asks for the last mark to be removed. */
  onUndo: () => void;
  /** Whether W, L, E and U record a win, a loss, an exit and an undo. */
  shortcuts?: boolean;
  /** Adds a checkbox that turns those keys on and off. */
  onShortcutsChange?: (on: boolean) => void;
  /** Stands opposite the title, such as whether the marks are saved. */
  status?: ReactNode;
  /** A message under the buttons, such as a mark that could not be saved. */
  notice?: ReactNode;
}

function stateOf(day: Day): Said['state'] {
  if (day.warning) return 'stop';
  if (day.target_reached) return 'reached';
  return day.next_stake === null ? 'plain' : 'due';
}

/**
 * A day that follows its plan: the stake now due, the buttons that record it, and the session strip.
 * To record the stakes that were really placed, use `TradePanel`.
 */
export function StakePanel({
  day,
  onMark,
  onUndo,
  shortcuts = false,
  onShortcutsChange,
  status,
  notice,
  ...card
}: StakePanelProps): ReactElement {
  const [payout, setPayout] = useState('');
  const payoutField = useRef<HTMLInputElement>(null);
  const [payoutError, setPayoutError] = useState<string>();
  // Tied to the marks it was asked about: if another tab moves the day on, the question lapses.
  const [question, setQuestion] = useState<{ mark: Mark; after: number } | null>(null);
  if (question && question.after !== day.marks.length) setQuestion(null);
  const open = day.next_stake !== null;

  function typePayout(text: string): void {
    setPayout(text);
    setPayoutError(undefined);
  }

  function record(mark: Mark): void {
    setQuestion(null);
    // A payout belongs to one trade, however that ended.
    typePayout('');
    onMark(mark);
  }

  function press(type: MarkingType): void {
    if (markRefusal(day, type)) return;
    const mark: Mark = { marking_type: type };
    if (type === 'complete' && payout.trim() !== '') {
      const own = readPayout(payout);
      if (!own.ok) {
        payoutField.current?.focus();
        return setPayoutError(own.reason);
      }
      mark.broker_percent = own.value;
    }
    if (day.warning === 'stop_loss' && type !== 'exit')
      setQuestion({ mark, after: day.marks.length });
    else record(mark);
  }

  function undo(): void {
    if (day.marks.length > 0) onUndo();
  }

  useShortcuts(shortcuts, {
    W: () => press('complete'),
    L: () => press('loss'),
    E: () => press('exit'),
    U: undo,
  });

  return (
    <Card {...card} data-slot="stake-panel" tabIndex={-1} title={t('title')} actions={status}>
      <CardContent className="tk:@container tk:flex tk:flex-col tk:gap-4">
        <NextStake day={day}>
          {day.next_stake !== null && <CopyStake stake={day.next_stake} />}
        </NextStake>

        <div className="tk:grid tk:grid-cols-2 tk:gap-2 tk:@2xl:grid-cols-[3fr_3fr_auto_auto]">
          {open && (
            <>
              <MarkButton
                variant="gain"
                className="tk:min-h-12 tk:gap-1.5 tk:px-1.5"
                disabled={day.warning === 'balance'}
                shortcut={shortcuts && 'W'}
                onPress={() => press('complete')}
              >
                <Check />
                {t('complete')}
              </MarkButton>
              <MarkButton
                variant="loss"
                className="tk:min-h-12 tk:gap-1.5 tk:px-1.5"
                disabled={day.warning === 'balance'}
                shortcut={shortcuts && 'L'}
                onPress={() => press('loss')}
              >
                <X />
                {t('loss')}
              </MarkButton>
              <MarkButton
                variant="secondary"
                className="tk:px-3"
                shortcut={shortcuts && 'E'}
                onPress={() => press('exit')}
              >
                <LogOut />
                {t('exit')}
              </MarkButton>
            </>
          )}
          <MarkButton
            variant="secondary"
            className="tk:-col-end-1 tk:px-3"
            disabled={day.marks.length === 0}
            shortcut={shortcuts && 'U'}
            onPress={undo}
          >
            <Undo2 />
            {t('undo')}
          </MarkButton>
          <SessionMessage
            state={stateOf(day)}
            text={day.session_message}
            className={
              open
                ? 'tk:col-span-full'
                : 'tk:order-first tk:col-span-2 tk:min-h-12 tk:@2xl:col-span-3'
            }
          />
        </div>
        {notice}
        <SessionStrip total={day.total_sessions} statuses={day.session_statuses} />

        {open && (
          <div className="tk:mt-auto tk:flex tk:items-end tk:justify-between tk:gap-4 tk:border-t tk:pt-4">
            <AmountField
              label={t('winPayout')}
              className="tk:w-44"
              endAdornment="%"
              placeholder={day.broker_percent}
              value={payout}
              error={payoutError}
              ref={payoutField}
              onValueChange={typePayout}
            />
            {onShortcutsChange && <ShortcutsSwitch on={shortcuts} onChange={onShortcutsChange} />}
          </div>
        )}

        {question && (
          <TradeQuestion
            question={{
              mark: question.mark,
              title: t('ask.stop_loss'),
              message: day.session_message,
              isBreach: true,
            }}
            onRecord={record}
            onCancel={() => setQuestion(null)}
          />
        )}
      </CardContent>
    </Card>
  );
}
