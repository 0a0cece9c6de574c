import type { User } from '@app/api/contract';
import { lazy, useEffect, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { LoadFailure } from '../api/load-failure.tsx';
import { useMe } from '../api/resources/me.ts';
import { paths } from '../paths.ts';
import { headFor } from '../session/heading.ts';
import { t } from '../session/messages.ts';
import {
  currentToken,
  hasAccess,
  keepUser,
  storedMember,
  useToken,
  wasRefused,
} from '../session/session-store.ts';
import { UserContext, useUser } from '../session/use-user.ts';
import { PageSpinner } from './page-spinner.tsx';

const PlanRequired = lazy(() => import('../plans/plan-required.tsx'));

interface GuardProps {
  children: ReactNode;
}

export function homeOf(user: User): string {
  // The console sends a role that may not see the dashboard on to a page that it may.
  return user.is_admin ? paths.adminDashboard : paths.tracker;
}

/** Checks on arrival only, so that Sign in can store a token and still show the plan picker. */
export function GuestOnly({ children }: GuardProps): ReactNode {
  const [arrivedSignedIn] = useState(() => currentToken() !== null);
  return arrivedSignedIn ? <Navigate to={paths.tracker} replace /> : children;
}

/** Someone who signed out was not heading anywhere, and the next user must not be sent there. */
function ToSignIn({ hasLeft }: { hasLeft: boolean }): ReactElement {
  const { pathname, search, hash } = useLocation();
  const address = hasLeft ? null : pathname + search + hash;
  useEffect(() => headFor(address), [address]);
  return <Navigate to={paths.signIn} replace />;
}

/** Shows nothing of its children until the server has said, now or before, whose the token is. */
export function RequireUser({
  admin = false,
  children,
}: GuardProps & { admin?: boolean }): ReactElement {
  const token = useToken();
  const [arrivedSignedIn] = useState(token !== null);
  const read = useMe();
  const named = read.data?.data;
  const kept = useMemo(() => (token && !admin ? storedMember() : undefined), [token, admin]);
  const isRefused = read.error?.status === 403;
  // Most often the server only confirms the kept user, and a new object would redraw the whole page.
  const isConfirmed = JSON.stringify({ ...named, access_token: token }) === JSON.stringify(kept);
  const user = isConfirmed ? kept : (named ?? (isRefused ? undefined : kept));

  useEffect(() => {
    if (named && token) keepUser(token, named);
  }, [named, token]);

  if (!token) return <ToSignIn hasLeft={arrivedSignedIn && !wasRefused()} />;
  if (!user) {
    return (
      <main className="grid min-h-dvh place-items-center">
        {read.error ? <LoadFailure title={t('userNotLoaded')} read={read} /> : <PageSpinner />}
      </main>
    );
  }
  if (admin && !user.is_admin) return <Navigate to={homeOf(user)} replace />;
  if (admin && user.needs_second_factor) return <Navigate to={paths.profile} replace />;
  // Keyed, so that nothing typed by one user is left on screen for the next.
  return (
    <UserContext key={token} value={user}>
      {children}
    </UserContext>
  );
}

export function RequirePlan({ children }: GuardProps): ReactNode {
  return hasAccess(useUser()) ? children : <PlanRequired />;
}
