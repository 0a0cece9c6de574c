import { Button } from '@app/ui';
import { cx } from 'class-variance-authority';
import { Radio, Volume2, VolumeX, WifiOff, X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Following } from '../../signals/follow.ts';
import { assetName, attemptsEnd } from '../../signals/record/signal.ts';
import { ignoreSecondClick } from '../second-click.ts';
import { DirectionTile } from './direction-tile.tsx';
import { t } from './messages.ts';
import { countdown, expiryText, runningEntry, timeText } from './wording.ts';

export interface SignalStripProps {
  /** From `followSignals`. */
  following: Following | null;
  /** The server's time, in milliseconds since 1970. */
  now: number;
  /** Whether news of signals is arriving. */
  connection: 'connecting' | 'live' | 'offline';
  sound: boolean;
  onSoundChange: (on: boolean) => void;
  /** The trader is not taking this one. */
  onSkip: (signalId: string) => void;
  className?: string;
}

/** The countdown, and what it counts down to. */
function clockOf({ signal, attempt }: Following, now: number): [figure: string, label: string] {
  const wait = Date.parse(signal.entry_at) - now;
  if (signal.withdrawal) return [t('withdrawn'), ''];
  if (wait > 0) return [t('startsIn', { time: countdown(wait) }), ''];
  const running = runningEntry(signal, now);
  const isOver = running >= (signal.attempts?.length ?? signal.gales + 1);
  // A gale is only for one who has lost, so its clock waits for that mark.
  if (isOver || running > attempt)
    return [t('strip.expired'), attempt > 0 ? t('entry', { gale: attempt }) : ''];
  const left = countdown(attemptsEnd(signal, attempt + 1) - now);
  return [t('timeLeft', { time: left }), t('entry', { gale: attempt })];
}

function detailOf({ signal, next }: Following, now: number): string {
  if (signal.withdrawal) return t('strip.withdrawn');
  if (next) {
    const wait = Date.parse(next.entry_at) - now;
    const time = wait > 0 ? t('startsIn', { time: countdown(wait) }) : timeText(next.entry_at, now);
    return t('strip.next', { asset: assetName(next), direction: t(next.direction), time });
  }
  return [timeText(signal.entry_at, now), t('gales', { count: signal.gales })].join(' · ');
}

function Followed({
  following,
  now,
  connection,
}: Pick<SignalStripProps, 'now' | 'connection'> & { following: Following }): ReactElement {
  const { signal, next } = following;
  const [figure, label] = clockOf(following, now);
  const isStale = connection === 'offline';
  const isNoted = isStale || signal.withdrawal !== null;
  const note = next || isNoted ? null : signal.is_example ? t('example') : signal.note;
  return (
    <>
      <DirectionTile direction={signal.direction} isOpen={!signal.withdrawal} />
      <div className="tk:min-w-0 tk:flex-1 tk:tabular-nums">
        <p className="tk:flex tk:gap-1.5 tk:text-sm tk:font-semibold tk:sm:text-base/5">
          <span
            translate="no"
            className={cx('tk:truncate', signal.withdrawal && 'tk:line-through')}
          >
            {assetName(signal)}
          </span>
          <span translate="no" className="tk:me-auto tk:shrink-0 tk:font-medium tk:text-muted">
            {expiryText(signal.expiry_seconds)}
          </span>
          <span
            role="timer"
            translate="no"
            className={cx(
              'tk:truncate tk:max-w-2/3 tk:shrink-0',
              signal.withdrawal ? 'tk:text-warning' : 'tk:text-accent',
            )}
          >
            {figure}
          </span>
        </p>
        <p className="tk:flex tk:justify-between tk:gap-2 tk:text-xs tk:text-muted">
          <span
            translate="no"
            className={cx(
              'tk:truncate',
              isNoted ? 'tk:font-medium tk:text-warning' : next && 'tk:font-medium tk:text-text',
            )}
          >
            {isStale
              ? t('strip.stale')
              : [detailOf(following, now), ...(note ? [note] : [])].join(' · ')}
          </span>
          {label && !next && (
            <span className="tk:shrink-0 tk:font-medium tk:text-text">{label}</span>
          )}
        </p>
      </div>
    </>
  );
}

/** The signal to act on, in the trader's own time. It is as tall with none, so nothing under it moves. */
export function SignalStrip({
  following,
  now,
  connection,
  sound,
  onSoundChange,
  onSkip,
  className,
}: SignalStripProps): ReactElement {
  const signal = following?.signal;
  const Idle = connection === 'offline' ? WifiOff : Radio;
  const announcement =
    signal &&
    t('strip.announce', {
      state: signal.withdrawal ? 'withdrawn' : 'open',
      asset: assetName(signal),
      direction: t(signal.direction),
      time: timeText(signal.entry_at, now),
    });
  return (
    <section
      data-slot="signal-strip"
      aria-label={t('strip')}
      className={cx(
        'tk:flex tk:h-11 tk:items-center tk:gap-2 tk:rounded-[inherit] tk:ps-3 tk:transition-colors tk:sm:h-14 tk:sm:gap-3 tk:sm:ps-5 tk:sm:pe-2',
        following?.takesMark && 'tk:bg-accent-soft',
        className,
      )}
    >
      <span aria-live="polite" className="tk:sr-only">
        {announcement}
      </span>
      {following ? (
        <Followed following={following} now={now} connection={connection} />
      ) : (
        <p className="tk:flex tk:min-w-0 tk:flex-1 tk:items-center tk:gap-2 tk:text-sm tk:text-muted">
          <Idle aria-hidden className="tk:size-4 tk:shrink-0" />
          <span className="tk:truncate">{t(`strip.${connection}`)}</span>
        </p>
      )}
      <div className="tk:-ms-2 tk:flex tk:shrink-0 tk:sm:ms-0">
        <Button
          variant="ghost"
          size="icon"
          aria-label={t('strip.sound')}
          aria-pressed={sound}
          className={signal && 'tk:max-sm:hidden'}
          onClick={() => onSoundChange(!sound)}
        >
          {sound ? <Volume2 /> : <VolumeX />}
        </Button>
        {signal && (
          <Button
            variant="ghost"
            size="icon"
            aria-label={t('strip.skip')}
            onClick={(event) => {
              ignoreSecondClick(event);
              onSkip(signal.id);
            }}
          >
            <X />
          </Button>
        )}
      </div>
    </section>
  );
}
