import { Button, Card, CardContent, Dialog, EmptyState } from '@app/ui';
import { ShieldAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { DaySoFar } from '../../odds/session-outlook.ts';
import { endsAtFirstWin } from '../../risk.ts';
import type { DaySettings } from '../../settings.ts';
import { brief } from '../figures.tsx';
import { t } from './messages.ts';
import { RiskDetails } from './risk-details.tsx';
import { readWinRate } from './risk-wording.ts';
import { SessionRisk } from './session-risk.tsx';
import { WinRateField, type WinRateProps } from './win-rate-field.tsx';

export interface RiskCardProps extends WinRateProps {
  /** The plan to assess, or null while its inputs are unfinished. */
  settings: DaySettings | null;
  /** The running day. The ladder then goes on from the real trades of the session now due. */
  day?: DaySoFar | null;
  /** What the card leads with: an `OddsPicture`, unless the page shows one elsewhere. */
  children?: ReactNode;
  /** Small buttons to stand before All figures, such as those that open a comparison. */
  actions?: ReactNode;
  className?: string;
}

/** `RiskPanel` without its odds or comparison, for a caller that works those out in a worker. */
export function RiskCard({
  settings,
  day,
  children,
  actions,
  className,
  ...winRate
}: RiskCardProps): ReactElement {
  const { value: win } = readWinRate(winRate.winRate);
  return (
    <Card title={t('title')} className={className}>
      <CardContent className="tk:flex tk:flex-col tk:gap-4">
        {settings ? (
          <>
            {children}
            <WinRateField {...winRate} payout={settings.broker_percent} />
            <SessionRisk settings={settings} day={day} winRate={winRate.winRate} />
            <div className="tk:mt-auto tk:flex tk:flex-wrap tk:gap-2 tk:*:flex-auto">
              {actions}
              {endsAtFirstWin(settings) && (
                <Dialog
                  size="lg"
                  title={t('details.title')}
                  description={t('details.basis', { win: brief(win) })}
                  trigger={
                    <Button variant="secondary" size="sm">
                      {t('details.open')}
                    </Button>
                  }
                >
                  <RiskDetails settings={settings} winPercent={win} />
                </Dialog>
              )}
            </div>
          </>
        ) : (
          <EmptyState
            className="tk:flex-1"
            icon={<ShieldAlert />}
            title={t('empty.title')}
            description={t('empty.description')}
          />
        )}
      </CardContent>
    </Card>
  );
}
