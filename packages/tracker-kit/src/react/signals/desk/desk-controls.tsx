import { Alert, Badge, Button } from '@app/ui';
import { useState, type ReactElement } from 'react';
import { phaseOf, type Attempt, type Signal } from '../../../signals/record/signal.ts';
import { t } from './messages.ts';
import { ResultButtons } from './result-buttons.tsx';

interface Post {
  /** Of the event that it tells of. */
  position: number;
  type: 'published' | 'result' | 'withdrawn';
  status: 'queued' | 'sending' | 'sent' | 'unknown' | 'late' | 'skipped' | 'failed';
  error: string | null;
}

type Decision = 'repost' | 'mark_sent';

export interface DeskControlsProps {
  signal: Signal & {
    /** `push` is null until it has gone out. */
    delivery: { telegram: readonly Post[]; push: { devices: number; sent: number } | null };
  };
  /** The server's time, in milliseconds since 1970. */
  now: number;
  onResult: (attempts: Attempt[]) => Promise<unknown>;
  /** Asks for an `AmendDialog`. */
  onAmend: () => void;
  /** The operator's word on a post that Telegram did not confirm. */
  onDecide: (position: number, decision: Decision) => Promise<unknown>;
}

const TONES = {
  queued: 'accent',
  sending: 'accent',
  sent: 'neutral',
  skipped: 'neutral',
  unknown: 'warning',
  late: 'warning',
  failed: 'loss',
} as const;

/** Each result after the first corrects it. */
const subjectOf = (post: Post, posts: readonly Post[]): Post['type'] | 'correction' =>
  post.type === 'result' &&
  posts.some(({ type, position }) => type === 'result' && position < post.position)
    ? 'correction'
    : post.type;

function Doubt({
  post,
  signal,
  now,
  onDecide,
}: Pick<DeskControlsProps, 'signal' | 'now' | 'onDecide'> & { post: Post }): ReactElement {
  const [deciding, setDeciding] = useState<Decision | null>(null);
  const isUnknown = post.status === 'unknown';
  const canRepost = post.type !== 'published' || phaseOf(signal, now) === 'coming';

  async function decide(decision: Decision): Promise<void> {
    if (deciding) return;
    setDeciding(decision);
    await onDecide(post.position, decision);
    setDeciding(null);
  }
  const button = (decision: Decision, label: string): ReactElement => (
    <Button
      variant="secondary"
      size="sm"
      loading={deciding === decision}
      onClick={() => void decide(decision)}
    >
      {label}
    </Button>
  );

  return (
    <Alert type={isUnknown ? 'warning' : 'error'}>
      <p className="tk:m-0">
        {isUnknown
          ? t('unknown', { number: String(signal.number) })
          : t('failed', { error: post.error ?? '' })}
      </p>
      <div className="tk:mt-2 tk:flex tk:flex-wrap tk:gap-2">
        {button('mark_sent', t('isThere'))}
        {canRepost && button('repost', t('repost'))}
      </div>
    </Alert>
  );
}

/** Under a signal on the desk: its result in one tap, where it was delivered, and what is in doubt. */
export function DeskControls({
  signal,
  now,
  onResult,
  onAmend,
  onDecide,
}: DeskControlsProps): ReactElement {
  const { telegram, push } = signal.delivery;
  const phase = phaseOf(signal, now);
  // Without its cause, a bot that may not post would only ever look slow.
  const refused = telegram.find(
    ({ status, error }) => error && (status === 'queued' || status === 'late'),
  )?.error;
  return (
    <>
      {(phase === 'live' || phase === 'unsettled') && (
        <ResultButtons signal={signal} now={now} onResult={onResult} />
      )}
      <div className="tk:flex tk:items-center tk:justify-between tk:gap-2">
        <div className="tk:flex tk:min-w-0 tk:flex-wrap tk:gap-1">
          <Badge>{t('app')}</Badge>
          {telegram.map((post) => (
            <Badge key={post.position} tone={TONES[post.status]}>
              {t('post', { type: subjectOf(post, telegram), status: post.status })}
            </Badge>
          ))}
          {push && push.devices > 0 && <Badge>{t('push', push)}</Badge>}
          {!push && phase === 'coming' && <Badge>{t('pushWaits')}</Badge>}
        </div>
        {(phase === 'coming' || phase === 'settled') && (
          <Button variant="ghost" size="sm" className="tk:-my-2 tk:-me-3" onClick={onAmend}>
            {t(phase === 'coming' ? 'withdraw' : 'correct')}
          </Button>
        )}
      </div>
      {refused && <Alert type="error">{t('failed', { error: refused })}</Alert>}
      {telegram
        .filter(({ status }) => status === 'unknown' || status === 'failed')
        .map((post) => (
          <Doubt key={post.position} post={post} signal={signal} now={now} onDecide={onDecide} />
        ))}
    </>
  );
}
