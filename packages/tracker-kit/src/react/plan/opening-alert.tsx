import { Alert, Button } from '@app/ui';
import type { ReactElement } from 'react';
import { formatDate } from '../../dates.ts';
import { signOf } from '../../money.ts';
import { useMoney } from '../currency.tsx';
import { ignoreSecondClick } from '../second-click.ts';
import { t } from './messages.ts';

export interface OpeningAlertProps {
  /** The balance that this day was planned on. */
  opening: string;
  /** The account's day before it. */
  previous: { date: string; current_balance: string };
  /** Opens this day at the previous day's close. Not offered when nothing was left. */
  onFollow: () => void;
  onKeep: () => void;
  className?: string | undefined;
}

/** Either answer takes the alert away, so a second tap would land on what lay below it. */
function answer(label: string, onAnswer: () => void): ReactElement {
  return (
    <Button
      size="sm"
      variant="secondary"
      onClick={(event) => {
        ignoreSecondClick(event);
        onAnswer();
      }}
    >
      {label}
    </Button>
  );
}

/** Says that a day opens on other money than the day before it closed with. */
export function OpeningAlert(props: OpeningAlertProps): ReactElement {
  const { date, current_balance } = props.previous;
  const money = useMoney();
  const [opening, close] = [money(props.opening), money(current_balance)];
  return (
    <Alert type="warning" title={t('opening.title')} className={props.className}>
      <p className="tk:m-0">{t('opening.text', { date: formatDate(date), close, opening })}</p>
      <div className="tk:mt-2.5 tk:flex tk:flex-wrap tk:gap-2 tk:max-sm:*:grow">
        {signOf(current_balance) > 0 && answer(t('opening.follow', { close }), props.onFollow)}
        {answer(t('opening.keep', { opening }), props.onKeep)}
      </div>
    </Alert>
  );
}
