import { Button, Stat } from '@app/ui';
import { Pencil, RotateCcw } from 'lucide-react';
import {
  useCallback,
  useRef,
  type CSSProperties,
  type KeyboardEvent,
  type ReactElement,
} from 'react';
import { useMoney } from '../../currency.tsx';
import { AmountField } from '../../plan/amount-field.tsx';
import { CopyStake } from '../copy-stake.tsx';
import { LeadAmount } from '../lead-amount.tsx';
import { t as dayText } from '../messages.ts';
import { t } from './messages.ts';
import type { NextTrade } from './use-next-trade.ts';

interface StakeLineProps {
  trade: NextTrade;
  isWarned: boolean;
  /** Typing has ended, with Enter or Escape. */
  onDone: () => void;
}

const SMALL_LABEL = 'tk:gap-1 tk:[&>label]:text-xs tk:[&>label]:text-muted';

/**
 * A stake that grows must not push the payout to a second line, and the buttons from under the thumb.
 * So it shrinks to the room that its neighbours leave. Under large text they have a line each.
 * The room is reckoned from the screen, because container units double the layout that a mark costs.
 */
const FITTED =
  'tk:@lg:me-2 tk:[&>dd]:leading-11 tk:@3xs:[&>dd]:text-[length:clamp(0.875rem,(100vw-15.875rem)/var(--ems),1.875rem)] tk:@lg:[&>dd]:text-[length:min(19rem/var(--ems),3rem)]';

/** About how wide an amount is drawn. A currency's letters are smaller, and take no more than a digit. */
function emsOf(figure: string): number {
  const separators = figure.replace(/[^.,\s]/g, '').length;
  return 0.64 * (figure.length - separators) + 0.3 * separators;
}

/** The stake and the payout of the next trade, each changed where it stands. */
export function StakeLine({ trade, isWarned, onDone }: StakeLineProps): ReactElement {
  const money = useMoney();
  const { suggested, ownStake, setOwnStake } = trade;
  const figure = money(suggested);
  // Whoever asked to edit the stake means to type over it. One that was kept leaves the focus alone.
  const wasAsked = useRef(false);
  const takeFocus = useCallback((field: HTMLInputElement | null) => {
    if (wasAsked.current) field?.focus();
    wasAsked.current = false;
  }, []);

  function edit(): void {
    wasAsked.current = true;
    setOwnStake(suggested);
  }

  function leaveOnEnter({ key }: KeyboardEvent): void {
    if (key === 'Enter') onDone();
  }

  function takeSuggested(): void {
    setOwnStake(null);
    onDone();
  }

  return (
    <div className="tk:flex tk:flex-wrap tk:items-start tk:justify-between tk:gap-x-1 tk:gap-y-2 tk:@lg:min-h-18">
      {ownStake === null ? (
        <div className="tk:flex tk:min-w-0 tk:flex-wrap tk:items-end">
          <Stat
            label={dayText('nextStake')}
            value={
              <span data-slot="next-stake">
                <LeadAmount amount={suggested} />
              </span>
            }
            size="lg"
            tone={isWarned ? 'loss' : 'neutral'}
            className={FITTED}
            style={{ '--ems': emsOf(figure) } as CSSProperties}
          />
          <Button variant="ghost" size="icon" aria-label={t('editStake')} onClick={edit}>
            <Pencil />
          </Button>
          <CopyStake stake={suggested} />
        </div>
      ) : (
        <div className="tk:flex tk:max-w-64 tk:flex-1 tk:basis-36 tk:items-start">
          <AmountField
            ref={takeFocus}
            name="stake"
            label={t('stake')}
            className={`tk:flex-1 tk:[&_input]:text-xl tk:[&_input]:font-semibold ${SMALL_LABEL}`}
            enterKeyHint="done"
            placeholder={suggested}
            value={ownStake}
            error={trade.errors.stake}
            onValueChange={setOwnStake}
            onFocus={(event) => event.target.select()}
            onKeyDown={(event) => (event.key === 'Escape' ? takeSuggested() : leaveOnEnter(event))}
          />
          <Button
            variant="ghost"
            size="icon"
            className="tk:mt-5"
            aria-label={t('useSuggested', { stake: figure })}
            onClick={takeSuggested}
          >
            <RotateCcw />
          </Button>
        </div>
      )}
      <AmountField
        name="payout"
        label={t('payout')}
        className={`tk:w-23 tk:[&_input]:ps-1 tk:[&_input]:pe-1 ${SMALL_LABEL}`}
        endAdornment="%"
        enterKeyHint="done"
        placeholder={trade.next.broker_percent}
        value={trade.payout}
        error={trade.errors.payout}
        onValueChange={trade.setPayout}
        onFocus={(event) => event.target.select()}
        onKeyDown={leaveOnEnter}
      />
    </div>
  );
}
