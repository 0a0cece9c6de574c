import { Badge } from '@app/ui';
import { Ban, Check, Clock, Equal, Radio, TriangleAlert, X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import {
  assetName,
  attemptsEnd,
  phaseOf,
  type Signal,
  type SignalTerms,
} from '../../signals/record/signal.ts';
import { brief } from '../figures.tsx';
import { DirectionTile } from './direction-tile.tsx';
import { t } from './messages.ts';
import { countdown, expiryText, resultText, runningEntry, timeText } from './wording.ts';

const HOUR_MS = 3_600_000;

/** A win after a gale is a lost first entry, so it does not get a win's colour. */
function StateBadge({ signal, now }: { signal: Signal; now: number }): ReactElement {
  const { attempts } = signal;
  const badge = (
    tone: 'neutral' | 'accent' | 'gain' | 'loss' | 'warning',
    icon: ReactElement,
    text: string,
  ): ReactElement => (
    <Badge tone={tone}>
      {icon}
      {text}
    </Badge>
  );
  const phase = phaseOf(signal, now);
  if (phase === 'withdrawn') return badge('neutral', <Ban />, t('withdrawn'));
  if (phase === 'unsettled') return badge('warning', <TriangleAlert />, t('unsettled'));
  if (attempts) {
    const last = attempts.at(-1);
    if (last === 'loss') return badge('loss', <X />, resultText(attempts));
    const tone = attempts[0] === 'win' ? 'gain' : 'neutral';
    return badge(tone, last === 'win' ? <Check /> : <Equal />, resultText(attempts));
  }
  const wait = Date.parse(signal.entry_at) - now;
  if (wait > HOUR_MS) return badge('neutral', <Clock />, t('coming'));
  const gale = runningEntry(signal, now);
  const left = t('timeLeft', { time: countdown(attemptsEnd(signal, gale + 1) - now) });
  return (
    <Badge tone="accent" translate="no">
      {wait > 0 ? <Clock /> : <Radio />}
      {wait > 0 ? t('startsIn', { time: countdown(wait) }) : `${t('entry', { gale })} · ${left}`}
    </Badge>
  );
}

interface TermsLineProps {
  terms: SignalTerms;
  now: number;
  isOpen: boolean;
  /** Stands opposite the asset. */
  state?: ReactNode;
  /** More facts for the end of the second line. */
  more?: readonly string[];
}

/** What a signal says, in two lines beside its direction. */
export function TermsLine({ terms, now, isOpen, state, more = [] }: TermsLineProps): ReactElement {
  const facts = [
    timeText(terms.entry_at, now),
    expiryText(terms.expiry_seconds),
    t('gales', { count: terms.gales }),
    t('payout', { percent: brief(terms.payout) }),
    ...more,
  ];
  return (
    <div className="tk:flex tk:items-start tk:gap-3">
      <DirectionTile direction={terms.direction} isOpen={isOpen} />
      <div className="tk:min-w-0 tk:flex-1">
        <div className="tk:flex tk:flex-wrap tk:items-start tk:justify-between tk:gap-x-2">
          <span translate="no" className="tk:font-semibold tk:wrap-anywhere">
            {assetName(terms)}
          </span>
          {state}
        </div>
        <p translate="no" className="tk:text-xs tk:text-muted tk:tabular-nums">
          {facts.map((fact) => fact.replaceAll(' ', '\u00a0')).join(' · ')}
        </p>
      </div>
    </div>
  );
}

export const ROW =
  'tk:flex tk:flex-col tk:gap-2 tk:px-4 tk:py-3 tk:text-sm tk:not-last:border-b tk:sm:px-5';
const REMARK = 'tk:text-xs tk:wrap-anywhere tk:text-muted';

interface SignalRowProps {
  signal: Signal;
  now: number;
  /** Shows the start of its hash, which its Telegram post carries too. */
  withHash?: boolean | undefined;
  children?: ReactNode;
}

/** One signal with all that has happened to it: nothing is replaced, so a correction shows both. */
export function SignalRow({ signal, now, withHash, children }: SignalRowProps): ReactElement {
  const { results, withdrawal } = signal;
  const phase = phaseOf(signal, now);
  const more = [
    t('number', { number: String(signal.number) }),
    ...(withHash ? [signal.hash.slice(0, 16)] : []),
    ...(signal.is_example ? [t('example')] : []),
  ];
  return (
    <li className={ROW}>
      <TermsLine
        terms={signal}
        now={now}
        more={more}
        isOpen={phase === 'coming' || phase === 'live'}
        state={<StateBadge signal={signal} now={now} />}
      />
      {signal.note && <p className="tk:wrap-anywhere tk:whitespace-pre-line">{signal.note}</p>}
      {results.slice(1).map(({ at, reason }, index) => (
        <p key={index} className={REMARK}>
          {t('corrected', {
            when: timeText(at, 0),
            before: resultText(results[index]?.attempts ?? []),
            reason: reason ?? '',
          })}
        </p>
      ))}
      {withdrawal && (
        <p className={REMARK}>
          {t('withdrawnBecause', { when: timeText(withdrawal.at, 0), reason: withdrawal.reason })}
        </p>
      )}
      {children}
    </li>
  );
}
