import type { ReactElement } from 'react';
import { formatDate } from '../../dates.ts';
import type { HeldTrade } from '../../statements/pair-marks.ts';
import type { StatementTrade } from '../../statements/trade.ts';
import { useMoney } from '../currency.tsx';
import { clockTime } from '../day/marks/clock-time.ts';
import { Figure, Result } from '../figures.tsx';
import { t } from './messages.ts';

type AnyTrade = StatementTrade | HeldTrade;

export const timeOf = ({ at }: AnyTrade): string =>
  at === null ? t('noTime') : clockTime(at, { seconds: true });

interface TradeLineProps {
  trade: AnyTrade;
  /** Stands before the time: whose line it is, or its date. */
  lead?: string | undefined;
}

/** One trade: two lines on a phone, and one where there is room. */
export function TradeLine({ trade, lead }: TradeLineProps): ReactElement {
  const money = useMoney();
  const direction = 'direction' in trade ? trade.direction : null;
  return (
    <div className="tk:grid tk:grid-cols-[minmax(0,1fr)_auto] tk:items-baseline tk:gap-x-4 tk:text-sm tk:text-text tk:md:grid-cols-[11rem_minmax(0,1fr)_auto_minmax(6rem,auto)]">
      <span className="tk:flex tk:flex-wrap tk:gap-x-2">
        {lead && <span className="tk:min-w-12 tk:text-muted">{lead}</span>}
        <Figure>{timeOf(trade)}</Figure>
      </span>
      <Result amount={trade.result} className="tk:text-end tk:md:order-last" />
      <span className="tk:flex tk:flex-wrap tk:gap-x-2 tk:wrap-anywhere tk:max-md:text-xs tk:max-md:text-muted">
        <span translate="no">{trade.asset}</span>
        {direction && <span className="tk:text-muted">{t('direction', { direction })}</span>}
      </span>
      <Figure className="tk:text-end tk:text-muted tk:max-md:text-xs">
        {t('stake', { stake: money(trade.stake) })}
      </Figure>
    </div>
  );
}

interface TradeLinesProps {
  trades: readonly AnyTrade[];
  /** How many there are in all, when these are only the first. */
  count?: number;
  withDates?: boolean;
}

export function TradeLines({
  trades,
  count = trades.length,
  withDates,
}: TradeLinesProps): ReactElement {
  return (
    <ul className="tk:divide-y">
      {trades.map((trade, index) => (
        <li key={index} className="tk:py-2">
          <TradeLine trade={trade} lead={withDates ? formatDate(trade.date) : undefined} />
        </li>
      ))}
      {count > trades.length && (
        <li className="tk:py-2 tk:text-sm tk:text-muted">
          {t('moreTrades', { count: count - trades.length })}
        </li>
      )}
    </ul>
  );
}

/** A statement's first trades, for the trader to check against the broker's screen. */
export function FirstTrades({ trades }: { trades: readonly StatementTrade[] }): ReactElement {
  return (
    <div>
      <h3 className="tk:border-b tk:pb-2 tk:text-xs tk:font-medium tk:text-muted">
        {t('firstTrades', { shown: trades.length })}
      </h3>
      <TradeLines trades={trades} withDates />
    </div>
  );
}
