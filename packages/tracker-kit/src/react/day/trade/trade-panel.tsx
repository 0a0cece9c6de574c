import { Card, CardContent, Stat, type CardProps } from '@app/ui';
import { cx } from 'class-variance-authority';
import { memo, useDeferredValue, type ReactElement, type ReactNode } from 'react';
import type { AnyDay } from '../../../day.ts';
import { useMoney } from '../../currency.tsx';
import { toneOf } from '../../figures.tsx';
import { t } from '../messages.ts';
import { SessionMessage, type Said } from '../session-message.tsx';
import { positionText, StepBars } from '../session-position.tsx';
import { SessionStrip } from '../session-strip.tsx';
import { ShortcutsSwitch } from '../shortcuts-switch.tsx';
import { TradeQuestion } from '../trade-question.tsx';
import { closingOf, routineOf, shortfallOf } from './advice.ts';
import { AssetPicker } from './asset-picker.tsx';
import { StakeLine } from './stake-line.tsx';
import { OtherButtons, ResultButton } from './trade-buttons.tsx';
import { useTradePanel, type TradeOptions } from './use-trade-panel.ts';

export interface TradePanelProps extends TradeOptions, Pick<CardProps, 'ref' | 'className'> {
  /** The trader's recent assets, newest first. */
  assets?: readonly string[];
  /** Adds a checkbox that turns the shortcuts on and off. */
  onShortcutsChange?: (on: boolean) => void;
  /** Stands above the next stake, such as a `SignalStrip`. Keep its height fixed, or the buttons move. */
  header?: ReactNode;
  /** Stands under the buttons, such as a notice about the day. */
  children?: ReactNode;
}

const NO_ASSETS: readonly string[] = [];

function DayStrip({ day }: { day: AnyDay }): ReactElement {
  const total = Math.max(day.total_sessions, day.sessions.length);
  return <SessionStrip total={total} statuses={day.session_statuses} className="tk:flex-1" />;
}

// A press redraws the stake and the two results. The rest keeps, or follows a moment later.
const KeptButtons = /* @__PURE__ */ memo(OtherButtons);
const KeptAssets = /* @__PURE__ */ memo(AssetPicker);
const KeptStrip = /* @__PURE__ */ memo(DayStrip);

function LateStrip({ day }: { day: AnyDay }): ReactElement {
  return <KeptStrip day={useDeferredValue(day)} />;
}

/**
 * Records the trades that were really placed. One tap books the suggested stake, and the stake and
 * the payout can be changed first. It asks before a trade that it warned against, and refuses none.
 */
export function TradePanel({
  assets = NO_ASSETS,
  onShortcutsChange,
  header,
  children,
  ref,
  className,
  ...options
}: TradePanelProps): ReactElement {
  const { day, shortcuts = false } = options;
  const { trade, isClosed, warning, question, answer, press, body, rest } = useTradePanel(options);
  const money = useMoney();
  const { next } = trade;
  const position = { day, next: isClosed ? null : next };
  const shortfall = isClosed ? null : shortfallOf(next);
  const running: Said = warning ? { state: 'stop', text: warning.message } : routineOf(day, next);
  const result = { shortcuts, onPress: press };

  return (
    <Card
      ref={ref}
      data-slot="trade-panel"
      aria-label={t('title')}
      tabIndex={-1}
      className={className}
    >
      {header}
      <CardContent
        ref={body}
        className={cx(
          'tk:@container tk:flex tk:flex-col tk:gap-2 tk:max-sm:p-3 tk:sm:gap-3',
          header && 'tk:max-sm:pt-2 tk:sm:pt-4',
        )}
      >
        <div className="tk:flex tk:items-end tk:justify-between tk:gap-3 tk:text-sm tk:font-medium tk:tabular-nums tk:sm:text-base">
          <h2 className="tk:m-0">{positionText(position)}</h2>
          <StepBars
            {...position}
            className="tk:h-5 tk:gap-0.5 tk:@max-[14rem]:hidden tk:sm:h-6 tk:sm:gap-1"
          />
        </div>
        {isClosed ? (
          <Stat
            size="lg"
            label={t('dayResult')}
            tone={toneOf(day.profit)}
            value={money(day.profit, { signed: true })}
            className="tk:[&>dd]:leading-11 tk:@lg:min-h-18 tk:@lg:[&>dd]:text-5xl"
          />
        ) : (
          <>
            <StakeLine trade={trade} isWarned={warning !== null} onDone={rest} />
            <div className="tk:flex tk:flex-wrap tk:gap-2">
              <ResultButton
                {...result}
                type="complete"
                amount={trade.unreadable ? null : next.gain_if_won}
              />
              <ResultButton
                {...result}
                type="loss"
                amount={trade.unreadable ? null : `-${next.stake}`}
              />
            </div>
          </>
        )}
        {/* While there are trades to mark, no message may move a button from under the thumb. */}
        <SessionMessage
          {...(isClosed ? closingOf(day, next) : running)}
          className={isClosed ? 'tk:min-h-14 tk:@lg:min-h-16' : 'tk:order-1'}
        />
        <KeptButtons {...result} isClosed={isClosed} canUndo={day.marks.length > 0} />
        <div className="tk:contents tk:*:order-1">
          {shortfall && <SessionMessage slot="shortfall" state="caution" text={shortfall} />}
          {children}
          {!isClosed && (
            <KeptAssets
              recent={assets}
              asset={trade.asset}
              onAssetChange={trade.setAsset}
              direction={trade.direction}
              onDirectionChange={trade.setDirection}
            />
          )}
          <div className="tk:mt-auto tk:flex tk:items-start tk:gap-4 tk:border-t tk:pt-3 tk:max-sm:hidden">
            <LateStrip day={day} />
            {onShortcutsChange && <ShortcutsSwitch on={shortcuts} onChange={onShortcutsChange} />}
          </div>
        </div>
        {question && (
          <TradeQuestion question={question} onRecord={answer} onCancel={() => answer(null)} />
        )}
      </CardContent>
    </Card>
  );
}
