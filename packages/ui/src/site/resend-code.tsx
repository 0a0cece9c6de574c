import { useEffect, useState, type ReactElement } from 'react';
import { Button } from '../actions/button.tsx';
import { t } from './messages.ts';

export interface ResendCodeProps {
  /** Sends another code, and answers whether it went. If it did not, the wait ends at once. */
  onResend: () => Promise<boolean>;
  /** How long the button rests after a press. */
  cooldownSeconds?: number;
}

/** Offers another one-time code, under the field that asks for it. */
export function ResendCode({ onResend, cooldownSeconds = 60 }: ResendCodeProps): ReactElement {
  const [wait, setWait] = useState<{ until: number; seconds: number } | null>(null);
  const until = wait?.until;

  // Counted from the clock, because timers stall while the mail app is in front.
  useEffect(() => {
    if (until === undefined) return undefined;
    const timer = setInterval(() => {
      const seconds = Math.ceil((until - Date.now()) / 1000);
      setWait(seconds > 0 ? { until, seconds } : null);
    }, 250);
    return () => clearInterval(timer);
  }, [until]);

  async function resend(): Promise<void> {
    setWait({ until: Date.now() + cooldownSeconds * 1000, seconds: cooldownSeconds });
    if (!(await onResend())) setWait(null);
  }

  return (
    <div
      data-slot="resend-code"
      className="ui:flex ui:flex-wrap ui:items-center ui:justify-between ui:gap-x-3 ui:gap-y-2 ui:text-sm ui:text-muted"
    >
      <span className="ui:flex-1 ui:basis-24">{t('noCode')}</span>
      <Button
        variant="secondary"
        size="sm"
        disabled={wait !== null}
        className="ui:tabular-nums"
        onClick={resend}
      >
        {wait ? t('resendIn', { seconds: wait.seconds }) : t('resend')}
      </Button>
    </div>
  );
}
