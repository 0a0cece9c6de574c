import type { User } from '@app/api/contract';
import { Button, EmptyState, Spinner, type EmptyStateProps } from '@app/ui';
import { CircleCheck, Clock, LogIn, Tag, Undo2 } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { Navigate, useSearchParams } from 'react-router-dom';
import { serverMessageOr } from '../../api/api-error.ts';
import { JoinChannel } from '../../channel/join-channel.tsx';
import { paths } from '../../paths.ts';
import { formatEndDate } from '../../plans/plan-text.ts';
import { useToken } from '../../session/session-store.ts';
import { LinkButton } from './link-button.tsx';
import { useOutcome, type Outcome } from './use-outcome.ts';

const SLOW_MS = 20_000;

const toDashboard = <LinkButton to={paths.tracker}>Back to Dashboard</LinkButton>;
const toPricing = <LinkButton to={paths.pricing}>Choose a plan</LinkButton>;
const toSupport = (
  <LinkButton to={paths.contact} variant="secondary">
    Contact support
  </LinkButton>
);
const nextSteps = (
  <>
    {toDashboard}
    <JoinChannel variant="secondary" />
  </>
);
const granted = <CircleCheck className="text-gain" />;

function Message(props: EmptyStateProps): ReactElement {
  return <EmptyState headingLevel={1} {...props} />;
}

function accessOf({ is_active_plan, expires_at }: User): string {
  if (!expires_at) return 'You have no active plan.';
  return `Your access ${is_active_plan ? 'runs until' : 'ended on'} ${formatEndDate(expires_at)}.`;
}

function Confirming({ what }: { what: 'payment' | 'plan' }): ReactElement {
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), SLOW_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <Message
      icon={<Spinner />}
      title={`Confirming your ${what}`}
      description={
        slow
          ? 'This is taking longer than usual, and some payment methods need a few days. There is no need to pay again or to wait here: the plan is added as soon as the payment clears.'
          : 'This usually takes a few seconds. The page updates by itself.'
      }
      action={
        slow && (
          <>
            {toDashboard}
            {toSupport}
          </>
        )
      }
    />
  );
}

function Settled({ outcome }: { outcome: Outcome }): ReactElement {
  const { user } = outcome;
  switch (outcome.status) {
    case 'none':
      return user.is_active_plan ? (
        <Message
          icon={granted}
          title="Your plan is active"
          description={`Current plan: ${user.active_plan}. ${accessOf(user)}`}
          action={nextSteps}
        />
      ) : (
        <Message
          icon={<Tag />}
          title="Your plan is not active"
          description="There is no payment to confirm at this address."
          action={toPricing}
        />
      );
    case 'paid':
      return (
        <Message
          icon={granted}
          title="Payment confirmed"
          description={`The ${outcome.plan_name} plan was added to your account. ${accessOf(user)}`}
          action={nextSteps}
        />
      );
    case 'reversed':
      return (
        <Message
          icon={<Undo2 />}
          title="This payment was reversed"
          description={`It was refunded or disputed, so its unused days were removed. ${accessOf(user)}`}
          action={
            <>
              {toPricing}
              {toSupport}
            </>
          }
        />
      );
    case 'expired':
      return (
        <Message
          icon={<Clock />}
          title="This checkout expired"
          description="It closed before it was paid, so nothing was charged."
          action={toPricing}
        />
      );
    default:
      return <Navigate to={paths.paymentError} replace />;
  }
}

function Confirmation({ token }: { token: string }): ReactElement {
  const sessionId = useSearchParams()[0].get('session_id');
  const { data, error, isValidating, mutate } = useOutcome(token, sessionId);
  const what = sessionId ? 'payment' : 'plan';

  if (data && data.status !== 'pending') return <Settled outcome={data} />;
  if (!error) return <Confirming what={what} />;
  if (error.status === 404 || error.status === 422) {
    return (
      <Message
        tone="error"
        title="We could not find this payment"
        description="It does not belong to the account that is signed in. If you paid from another account, the plan is on that one."
        action={
          <>
            {toDashboard}
            {toSupport}
          </>
        }
      />
    );
  }
  return (
    <Message
      tone="error"
      title={`We cannot confirm your ${what} yet`}
      description={
        <>
          <p>{serverMessageOr(error, error.message)}</p>
          {sessionId && (
            <p className="mt-2">
              If you have paid, do not pay again: the plan is added as soon as we hear of it.
            </p>
          )}
        </>
      }
      action={
        <>
          <Button loading={isValidating} onClick={() => void mutate()}>
            Retry
          </Button>
          {toSupport}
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
        <Message
          icon={<LogIn />}
          title="Sign in to see your plan"
          description="We cannot check a payment while you are signed out. If it went through, the plan is added to your account all the same."
          action={<LinkButton to={paths.signIn}>Sign In</LinkButton>}
        />
      )}
    </div>
  );
}
