import { Button, Dialog } from '@app/ui';
import { useMemo, type ReactElement } from 'react';
import { dayOdds } from '../../odds/day-odds.ts';
import { endsAtFirstWin } from '../../risk.ts';
import { settingsIn, type DaySettings } from '../../settings.ts';
import { brief } from '../figures.tsx';
import { t } from './messages.ts';
import { ModeComparison } from './mode-comparison.tsx';
import { OddsPicture } from './odds-picture.tsx';
import { RiskCard, type RiskCardProps } from './risk-card.tsx';
import { readWinRate } from './risk-wording.ts';

export interface RiskPanelProps extends Omit<RiskCardProps, 'children' | 'actions'> {}

/**
 * The odds of a day, what a session can cost, and its ladder, with every figure a click away. It works
 * the odds out as it draws. Where a plan is being typed, use `RiskCard` with a worker.
 */
export function RiskPanel(props: RiskPanelProps): ReactElement {
  const { settings } = props;
  const { value: win } = readWinRate(props.winRate);
  // As text, so that a new object for the same plan costs nothing.
  const plan = settings && JSON.stringify(settingsIn(settings));
  const odds = useMemo(
    () => (plan ? dayOdds(JSON.parse(plan) as DaySettings, win) : 'no_plan'),
    [plan, win],
  );
  const modes = settings && (
    <Dialog
      size={endsAtFirstWin(settings) ? 'lg' : 'xl'}
      title={t('modes.open')}
      description={t(endsAtFirstWin(settings) ? 'modes.description' : 'modes.plainDescription', {
        win: brief(win),
      })}
      trigger={
        <Button variant="secondary" size="sm">
          {t('modes.open')}
        </Button>
      }
    >
      <ModeComparison settings={settings} winPercent={win} />
    </Dialog>
  );
  return (
    <RiskCard {...props} actions={modes}>
      <OddsPicture odds={odds} winPercent={win} />
    </RiskCard>
  );
}
