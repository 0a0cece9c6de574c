import type { Signal, SignalEvent } from '@app/tracker-kit/signals';
import { entryOf, headlineOf, termsOf } from '../describe.ts';
import { t } from './messages.ts';

/** 64 bits: too many for the site to find another body that starts the same. */
const HASH_START = 16;

interface Subject {
  event: SignalEvent;
  hash: string;
  signal: Signal;
  zone: string;
  /** The signal's own post never went out. */
  wasMissed: boolean;
}

function linesOf({ event, signal, zone, wasMissed }: Subject): (string | false | null)[] {
  const about = [headlineOf(signal), entryOf(signal, zone)];
  if (event.type === 'published') return [...about, termsOf(signal), signal.note];
  if (event.type === 'withdrawn') {
    return [t('withdrawn'), ...about, t('reason', { reason: event.reason })];
  }
  const { attempts, reason, at } = event;
  const [first] = signal.results;
  const isCorrection = first?.at !== at || first.attempts.join() !== attempts.join();
  return [
    t('result', { outcome: attempts.at(-1) ?? 'loss', gale: attempts.length - 1 }),
    ...about,
    reason !== null && (isCorrection ? t('correction', { reason }) : t('reason', { reason })),
    wasMissed && t('notPosted'),
  ];
}

/** Each post names its signal in full, since the one that it replies to may be gone. */
export function postText(subject: Subject): string {
  const hash = t('hash', { hash: subject.hash.slice(0, HASH_START) });
  return [...linesOf(subject), hash].filter(Boolean).join('\n');
}
