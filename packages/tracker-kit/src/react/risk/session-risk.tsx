import { Alert } from '@app/ui';
import type { ReactElement } from 'react';
import { toCents } from '../../money.ts';
import { sessionOutlook, type DaySoFar } from '../../odds/session-outlook.ts';
import { endsAtFirstWin } from '../../risk.ts';
import type { DaySettings } from '../../settings.ts';
import { useMoney } from '../currency.tsx';
import { brief } from '../figures.tsx';
import { LadderChart } from './ladder-chart.tsx';
import { t } from './messages.ts';
import { RiskSummary } from './risk-summary.tsx';

interface SessionRiskProps {
  settings: DaySettings;
  day: DaySoFar | null | undefined;
  winRate: string;
}

/** What a session of the plan can cost, and every stake of the one now due. */
export function SessionRisk({ settings, day, winRate }: SessionRiskProps): ReactElement {
  const money = useMoney();
  const planned = sessionOutlook(settings);
  const due = day ? sessionOutlook(settings, day) : planned;
  const covered = ({ steps, balance }: typeof due): number =>
    steps.filter((step) => toCents(step.lost_so_far) <= toCents(balance)).length;
  const isDearer = toCents(due.worst_case) > toCents(planned.worst_case);
  const passesStopLoss =
    settings.stop_loss !== '' && toCents(planned.worst_case) > toCents(settings.stop_loss);
  const coversFewer =
    endsAtFirstWin(due.settings) &&
    Boolean(day?.next_step) &&
    covered(due) < Math.min(covered(planned), due.steps.length);

  return (
    <div className="tk:flex tk:flex-col tk:gap-3 tk:border-t tk:pt-4">
      <h3 className="tk:-mb-2 tk:text-sm tk:font-medium">
        {t(passesStopLoss ? 'session.headingPastStop' : 'session.heading')}
      </h3>
      <RiskSummary settings={settings} winRate={winRate} />
      {endsAtFirstWin(settings) && planned.steps.length > 1 && (
        <p className="tk:-mt-1 tk:text-xs tk:text-muted">{t('session.assumptions')}</p>
      )}
      {isDearer && (
        <Alert type="warning">{t('session.dearer', { worst: money(due.worst_case) })}</Alert>
      )}
      {coversFewer && !isDearer && (
        <Alert type="warning">
          {t('session.fewerCovered', { covered: covered(due), steps: due.steps.length })}
        </Alert>
      )}
      <LadderChart
        steps={due.steps}
        balance={due.balance}
        stopLoss={due.stop_loss_room}
        result={due.result}
        currentStep={day?.next_step}
        method={due.settings.method}
      />
      {due.settings.method === 'recover' && (
        <p className="tk:text-xs tk:text-muted">
          {t('session.recover', { payout: brief(settings.broker_percent) })}
        </p>
      )}
    </div>
  );
}
