import type { AnyMark } from '@app/tracker-kit';
import { SignalStrip, type TradeSignal } from '@app/tracker-kit/react';
import { assetName, followSignals } from '@app/tracker-kit/signals';
import { useLayoutEffect, useState, type ReactElement } from 'react';
import { useServerNow } from '../../signals/server-clock.ts';
import { useSound } from '../../signals/sound.ts';
import { useFeed } from '../../signals/use-feed.ts';

export interface LiveSignalProps {
  marks: readonly AnyMark[];
  /** Told which signal the next mark belongs to. */
  onSignal?: (signal: TradeSignal | undefined) => void;
}

/** Counts down by itself, so that the passing seconds redraw nothing else. */
export function LiveSignal({ marks, onSignal }: LiveSignalProps): ReactElement {
  const { signals, connection } = useFeed();
  const now = useServerNow();
  const [sound, setSound] = useSound();
  const [skipped, setSkipped] = useState<string[]>([]);

  const wanted = signals?.filter(({ id }) => !skipped.includes(id)) ?? [];
  const following = followSignals(wanted, marks, now);
  const taking = following?.takesMark ? following.signal : undefined;
  const { id, direction, payout } = taking ?? {};
  const asset = taking && assetName(taking);
  useLayoutEffect(() => {
    onSignal?.(id && asset && direction && payout ? { id, asset, direction, payout } : undefined);
  }, [onSignal, id, asset, direction, payout]);

  return (
    <SignalStrip
      following={following}
      now={now}
      connection={connection}
      sound={sound}
      onSoundChange={setSound}
      onSkip={(signalId) => setSkipped([...skipped, signalId])}
    />
  );
}
