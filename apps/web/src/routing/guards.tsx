import type { User, UserReply } from '@app/api/contract';
import { lazy, useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { ME } from '../api/client.ts';
import { LoadFailure } from '../api/load-failure.tsx';
import { useApi } from '../api/use-api.ts';
import { paths } from '../paths.ts';
import { currentToken, useToken } from '../session/session-store.ts';
import { store } from '../session/stored.ts';
import { UserContext, useUser } from '../session/use-user.ts';
import { PageSpinner } from './page-spinner.tsx';

const PlanRequired = lazy(() => import('../plans/plan-required.tsx'));

interface GuardProps {
  children: ReactNode;
}

export function homeOf(user: User): string {
  return user.is_admin ? paths.adminDashboard : paths.tracker;
}

/** Checks on arrival only, so that Sign in can store a token and still show the plan picker. */
export function GuestOnly({ children }: GuardProps): ReactNode {
  const [arrivedSignedIn] = useState(() => currentToken() !== null);
  return arrivedSignedIn ? <Navigate to={paths.tracker} replace /> : children;
}

/** Shows nothing of its children until the server has said who the token belongs to. */
export function RequireUser({
  admin = false,
  children,
}: GuardProps & { admin?: boolean }): ReactElement {
  const token = useToken();
  const read = useApi<UserReply>(ME);
  const user = read.data?.data;

  useEffect(() => {
    if (user && token === currentToken())
      store('user', JSON.stringify({ ...user, access_token: token }));
  }, [user, token]);

  if (!token) return <Navigate to={paths.signIn} replace />;
  if (!user) {
    return (
      <main className="grid min-h-dvh place-items-center">
        {read.error ? (
          <LoadFailure title="Your account could not be loaded" read={read} />
        ) : (
          <PageSpinner />
        )}
      </main>
    );
  }
  if (user.is_admin !== admin) return <Navigate to={homeOf(user)} replace />;
  // Keyed, so that nothing typed by one user is left on screen for the next.
  return (
    <UserContext key={token} value={user}>
      {children}
    </UserContext>
  );
}

export function RequirePlan({ children }: GuardProps): ReactNode {
  return useUser().is_active_plan ? children : <PlanRequired />;
}
