import type { CodeRequest } from '@app/api/contract';
import { Button, toast } from '@app/ui';
import { useEffect, useState, type ReactElement } from 'react';
import { ApiError } from '../../api/api-error.ts';
import { request } from '../../api/client.ts';

const COOLDOWN_SECONDS = 60;

export function ResendCode({ body }: { body: CodeRequest }): ReactElement {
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
    setWait({ until: Date.now() + COOLDOWN_SECONDS * 1000, seconds: COOLDOWN_SECONDS });
    const id = toast.loading('Resending OTP...');
    try {
      await request('/auth/auth/request-otp', { method: 'POST', body, token: null });
      toast.success('OTP resent successfully!', { id });
    } catch (error) {
      setWait(null);
      const tooSoon = error instanceof ApiError && error.status === 429;
      toast.error(tooSoon ? error.message : 'Resend OTP failed. Please try again.', { id });
    }
  }

  return (
    <div className="flex items-center justify-between gap-3 text-sm text-muted">
      No code in your inbox?
      <Button
        variant="secondary"
        size="sm"
        disabled={wait !== null}
        className="tabular-nums"
        onClick={resend}
      >
        {wait ? `Resend in ${wait.seconds}s` : 'Resend'}
      </Button>
    </div>
  );
}
