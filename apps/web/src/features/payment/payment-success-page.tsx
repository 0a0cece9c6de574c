import { Button, EmptyState, Spinner } from '@app/ui';
import { Hourglass, LogIn } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { useLocation, useSearchParams } from 'react-router-dom';
import { serverMessageOr } from '../../api/api-error.ts';
import { useOutcome } from '../../api/resources/checkout.ts';
import { useToken } from '../../session/session-store.ts';
import { t } from './messages.ts';
import { Settled } from './settled.tsx';
import { waysOn } from './ways-on.tsx';

const SLOW_MS = 20_000;

function Confirming({
  what,
  isClearing,
}: {
  what: 'payment' | 'plan';
  isClearing: boolean;
}): ReactElement {
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), SLOW_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <EmptyState
      headingLevel={1}
      icon={isClearing ? <Hourglass /> : <Spinner />}
      title={t('confirming', { what })}
      description={t(isClearing ? 'clearingText' : slow ? 'slowText' : 'confirmingText')}
      action={(slow || isClearing) && waysOn('dashboard', 'support')}
    />
  );
}

function Confirmation({ token }: { token: string }): ReactElement {
  const sessionId = useSearchParams()[0].get('session_id');
  const { data, error, isValidating, mutate } = useOutcome(token, sessionId, useLocation().key);
  const what = sessionId ? 'payment' : 'plan';

  if (data && data.status !== 'pending') return <Settled outcome={data} />;
  if (!error) return <Confirming what={what} isClearing={data?.is_clearing ?? false} />;
  if (error.status === 404 || error.status === 422) {
    return (
      <EmptyState
        tone="error"
        headingLevel={1}
        title={t('unknownTitle')}
        description={t('unknownText')}
        action={waysOn('dashboard', 'support')}
      />
    );
  }
  return (
    <EmptyState
      tone="error"
      headingLevel={1}
      title={t('unconfirmed', { what })}
      description={
        <>
          <p>{serverMessageOr(error, error.message)}</p>
          {sessionId && <p className="mt-2">{t('doNotPayAgain')}</p>}
        </>
      }
      action={
        <>
          <Button loading={isValidating} onClick={() => void mutate()}>
            {t('retry')}
          </Button>
          {waysOn('support')}
        </>
      }
    />
  );
}

/** Arriving here proves nothing, so every claim on this page is one that the server has made. */
export default function PaymentSuccessPage(): ReactElement {
  const token = useToken();
  return (
    <div aria-live="polite">
      {token ? (
        <Confirmation token={token} />
      ) : (
        <EmptyState
          headingLevel={1}
          icon={<LogIn />}
          title={t('signedOutTitle')}
          description={t('signedOutText')}
          action={waysOn('signIn')}
        />
      )}
    </div>
  );
}
