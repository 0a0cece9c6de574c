import type { ReactElement } from 'react';
import { useLateCode } from '../../routing/use-late-code.ts';
import type { LiveSignalProps } from './live-signal.tsx';

const load = (): Promise<typeof import('./live-signal.tsx')> => import('./live-signal.tsx');

/** Holds the live signal's place from the first paint, so that no button moves when it comes. */
export function SignalSlot({
  className,
  ...props
}: LiveSignalProps & { className: string }): ReactElement {
  const code = useLateCode(load);
  return (
    <div className={`box-content h-11 border-border sm:h-14 ${className}`}>
      {code && <code.LiveSignal {...props} />}
    </div>
  );
}
