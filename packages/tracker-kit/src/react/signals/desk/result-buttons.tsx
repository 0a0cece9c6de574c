import { Button, Menu, MenuItem } from '@app/ui';
import { useState, type ReactElement } from 'react';
import { attemptsEnd, type Attempt, type Signal } from '../../../signals/record/signal.ts';
import { ignoreSecondClick } from '../../second-click.ts';
import { t } from './messages.ts';

/** The whole result that ends so at this gale. */
export const endingAt = (gale: number, last: Attempt): Attempt[] => [
  ...Array.from({ length: gale }, (): Attempt => 'loss'),
  last,
];

export const galesOf = ({ gales }: Signal): number[] =>
  Array.from({ length: gales + 1 }, (_, gale) => gale);

interface ResultButtonsProps {
  signal: Signal;
  now: number;
  onResult: (attempts: Attempt[]) => Promise<unknown>;
}

const SHARE = 'tk:min-w-11 tk:flex-auto tk:px-1.5 tk:whitespace-nowrap';

/** One tap for each way that a signal can end. Each wakes when its entry has expired. */
export function ResultButtons({ signal, now, onResult }: ResultButtonsProps): ReactElement {
  const [given, setGiven] = useState<string | null>(null);
  const isEarly = (gale: number): boolean => now < attemptsEnd(signal, gale + 1);

  async function give(gale: number, last: Attempt): Promise<void> {
    if (given) return;
    setGiven(`${last} ${gale}`);
    await onResult(endingAt(gale, last));
    setGiven(null);
  }

  const button = (gale: number, last: Attempt, label: string, name?: string): ReactElement => (
    <Button
      key={`${last} ${gale}`}
      variant={last === 'loss' ? 'loss' : last === 'win' && gale === 0 ? 'gain' : 'secondary'}
      className={SHARE}
      aria-label={name}
      disabled={isEarly(gale)}
      loading={given === `${last} ${gale}`}
      onClick={(event) => {
        // The row leaves, and the next signal's button would be under a second tap.
        ignoreSecondClick(event);
        void give(gale, last);
      }}
    >
      {label}
    </Button>
  );

  return (
    <fieldset
      aria-label={t('result', { number: String(signal.number) })}
      className="tk:flex tk:min-w-0 tk:flex-wrap tk:gap-1.5"
    >
      {galesOf(signal).map((gale) =>
        button(gale, 'win', t('win', { gale }), t('winName', { gale })),
      )}
      {button(signal.gales, 'loss', t('loss'))}
      {signal.gales === 0 ? (
        button(0, 'tie', t('ties'))
      ) : (
        <Menu
          trigger={
            <Button
              variant="secondary"
              className={SHARE}
              disabled={isEarly(0)}
              loading={given?.startsWith('tie')}
            >
              {t('ties')}
            </Button>
          }
        >
          {galesOf(signal).map((gale) => (
            <MenuItem key={gale} disabled={isEarly(gale)} onSelect={() => void give(gale, 'tie')}>
              {t('tie', { gale })}
            </MenuItem>
          ))}
        </Menu>
      )}
    </fieldset>
  );
}
