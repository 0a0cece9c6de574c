import type { ReactNode } from 'react';
import { useLateCode } from '../routing/use-late-code.ts';

const load = (): Promise<typeof import('./signal-alerts.tsx')> => import('./signal-alerts.tsx');

/** For the frame of a member who has a plan. */
export function LateAlerts(): ReactNode {
  const code = useLateCode(load);
  return code && <code.SignalAlerts />;
}
