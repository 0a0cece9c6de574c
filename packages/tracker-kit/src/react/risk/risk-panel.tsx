import { Alert, Button, Card, Dialog, EmptyState } from '@app/ui';
import { ShieldAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Day } from '../../day.ts';
import { fromCents, toCents } from '../../money.ts';
import { assessRisk, DEFAULT_WIN_PERCENT } from '../../risk.ts';
import type { DaySettings } from '../../settings.ts';
import { MIN_TRADES_FOR_WIN_RATE, type Statistics } from '../../statistics.ts';
import { counted, percent, Result, trimmed } from '../figures.tsx';
import { AmountField } from '../plan/amount-field.tsx';
import { LadderChart } from './ladder-chart.tsx';
import { ModeComparison } from './mode-comparison.tsx';
import { RiskDetails } from './risk-details.tsx';
import { RiskSummary } from './risk-summary.tsx';
import { readWinRate } from './risk-wording.ts';

export interface RiskPanelProps {
  /** The plan to assess, or null while its inputs are unfinished. */
  settings: DaySettings | null;
  /** The win rate as typed. While it is empty or unreadable, the figures assume 50 and say so. */
  winRate: string;
  onWinRateChange: (winRate: string) => void;
  /** The trader's own record. Its win rate is offered from 30 trades on. */
  record?: Pick<Statistics, 'trades' | 'win_percent'>;
  /** The running day. The ladder is then drawn against what the present session began with. */
  day?: Pick<Day, 'sessions' | 'next_step'> | null;
  className?: string;
}

const ASSUMPTIONS =
  'Assumes independent trades, and each ladder played as far as the opening balance allows, whatever the stop loss.';

/** What the session now due began with: its balance, and how much it may lose before the stop loss. */
function sessionLimits(
  settings: DaySettings,
  day: RiskPanelProps['day'],
): { balance: string; stopLoss: string } {
  const lastEnded = day?.sessions.findLast((session) => session.status !== 'open');
  const balance = lastEnded?.balance_after ?? settings.init_balance;
  if (settings.stop_loss === '') return { balance, stopLoss: '' };
  const room = toCents(settings.stop_loss) + toCents(balance) - toCents(settings.init_balance);
  return { balance, stopLoss: fromCents(room > 0n ? room : 0n) };
}

function Assessment({
  settings,
  winRate,
  onWinRateChange,
  record,
  day,
}: RiskPanelProps & { settings: DaySettings }): ReactElement {
  const { value: win, error } = readWinRate(winRate);
  const risk = assessRisk(settings, win);
  const own = record && record.trades >= MIN_TRADES_FOR_WIN_RATE ? record.win_percent : null;
  const limits = sessionLimits(settings, day);
  const covered = risk.steps.filter(
    (step) => toCents(step.lost_so_far) <= toCents(limits.balance),
  ).length;
  const basis = `At a ${trimmed(win)}% win rate. ${ASSUMPTIONS}`;

  return (
    <>
      <RiskSummary settings={settings} winRate={winRate} />
      {covered < risk.steps_covered && day?.next_step && (
        <Alert type="warning">
          After today's losses, your balance covers only {covered} of the {risk.steps.length}{' '}
          stakes.
        </Alert>
      )}
      <LadderChart steps={risk.steps} {...limits} currentStep={day?.next_step} />
      <div className="tk:grid tk:grid-cols-[7rem_1fr] tk:gap-x-4 tk:gap-y-2 tk:border-t tk:pt-4">
        <AmountField
          label="Win rate"
          endAdornment="%"
          placeholder={DEFAULT_WIN_PERCENT}
          value={winRate}
          error={error}
          onValueChange={onWinRateChange}
        />
        <dl className="tk:grid tk:h-fit tk:grid-cols-[1fr_auto] tk:gap-x-2 tk:gap-y-1 tk:self-end tk:text-sm tk:text-muted tk:[&>dd]:text-right">
          <dt>Break-even</dt>
          <dd className="tk:font-medium tk:text-text tk:tabular-nums">
            {percent(risk.break_even_percent)}
          </dd>
          <dt>Expected a day</dt>
          <dd className="tk:tabular-nums">
            <Result amount={risk.expected_per_day} />
          </dd>
        </dl>
        {record && own !== null && Number(own) !== Number(win) && (
          <Button
            variant="secondary"
            size="sm"
            className="tk:col-span-full"
            onClick={() => onWinRateChange(own)}
          >
            Use my own: {percent(own)} of {counted(record.trades, 'trade')}
          </Button>
        )}
      </div>
      <div className="tk:mt-auto tk:grid tk:grid-cols-2 tk:gap-2">
        <Dialog
          size="lg"
          title="Risk in detail"
          description={basis}
          trigger={
            <Button variant="secondary" size="sm">
              All figures
            </Button>
          }
        >
          <RiskDetails risk={risk} winPercent={win} />
        </Dialog>
        <Dialog
          size="lg"
          title="Compare modes"
          description={`What a lost ladder costs, and its chance, for your balance, target, payout and multiplier. ${basis}`}
          trigger={
            <Button variant="secondary" size="sm">
              Compare modes
            </Button>
          }
        >
          <ModeComparison settings={settings} winPercent={win} />
        </Dialog>
      </div>
      <p className="tk:text-xs tk:text-muted">{ASSUMPTIONS}</p>
    </>
  );
}

/** What a plan can cost, in two sentences and a ladder, with every figure a click away. */
export function RiskPanel({ settings, className, ...props }: RiskPanelProps): ReactElement {
  return (
    <Card
      title="Ladder and risk"
      className={className}
      bodyClassName="tk:flex tk:flex-col tk:gap-4"
    >
      {settings ? (
        <Assessment settings={settings} {...props} />
      ) : (
        <EmptyState
          className="tk:flex-1"
          icon={<ShieldAlert />}
          title="What can this plan cost?"
          description="Fill in the plan to see every stake of its ladder, and the chance of losing them all."
        />
      )}
    </Card>
  );
}
