import { Alert, Button, Card, EmptyState, PageFrame } from '@app/ui';
import { ArrowLeft, Ban, Plus, UserRoundX } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Navigate, useLocation, useSearchParams } from 'react-router-dom';
import { useMember } from '../../../api/resources/admin-member.ts';
import { adminPaths } from '../../../routing/admin-paths.ts';
import { fullName, useUser } from '../../../session/use-user.ts';
import { Loaded } from '../parts/loaded.tsx';
import { PageLink } from '../parts/page-link.tsx';
import { LostFactorCard } from '../second-factor/lost-factor-card.tsx';
import { GrantsCard } from './grants-card.tsx';
import { MemberDialog, type MemberTask } from './member-dialog.tsx';
import { MemberSummary } from './member-summary.tsx';
import { t } from './messages.ts';
import { PaymentsCard } from './payments-card.tsx';

function MemberDetail({ email }: { email: string }): ReactElement {
  const calls = useMember(email);
  const { read } = calls;
  const gone = read.error?.status === 404 || read.error?.status === 422;
  const user = gone ? undefined : read.data?.data.user;
  const [task, setTask] = useState<MemberTask | null>(null);
  const close = (): void => setTask(null);
  // The table's search and filter, when this page was reached from it.
  const tableSearch: string = useLocation().state ?? '';
  // Only an owner acts on a staff account.
  const mayAct = useUser().role === 'owner' || !user?.is_admin;
  const kind = user?.is_banned ? 'unban' : 'ban';

  const back = (
    <PageLink tone="muted" className="self-start" to={adminPaths.users + tableSearch}>
      <ArrowLeft className="rtl:-scale-x-100" />
      <span>{t('back')}</span>
    </PageLink>
  );
  const actions = user && mayAct && (
    <>
      {(user.is_banned || user.role !== 'owner') && (
        <Button variant="secondary" onClick={() => setTask({ kind })}>
          {kind === 'ban' && <Ban />}
          {t(kind)}
        </Button>
      )}
      <Button onClick={() => setTask({ kind: 'grant' })}>
        <Plus />
        {t('grant')}
      </Button>
    </>
  );
  const title = <bdi>{user ? fullName(user) : t('title')}</bdi>;
  return (
    <PageFrame breadcrumb={back} title={title} description={email} actions={actions}>
      {gone ? (
        <Card>
          <EmptyState
            className="min-h-72"
            icon={<UserRoundX />}
            title={t('gone')}
            description={t('gone.description')}
          />
        </Card>
      ) : (
        <Loaded read={read} failure={t('failure')} cards={3}>
          {(member) => (
            <>
              {member.user.is_banned && (
                <Alert type="warning" title={t('banned')}>
                  {t('banned.reason', { reason: member.user.ban_reason ?? '' })}
                </Alert>
              )}
              <MemberSummary {...member} />
              <GrantsCard
                grants={member.grants}
                onTakeBack={mayAct ? (grant) => setTask({ kind: 'takeBack', grant }) : undefined}
              />
              <PaymentsCard payments={member.payments} />
              <LostFactorCard email={member.user.email} />
              {task && <MemberDialog task={task} member={member} calls={calls} onClose={close} />}
            </>
          )}
        </Loaded>
      )}
    </PageFrame>
  );
}

export default function MemberPage(): ReactElement {
  const email = useSearchParams()[0].get('email');
  if (!email) return <Navigate to={adminPaths.users} replace />;
  // Keyed, so that a dialog opened for one member can never act on the next.
  return <MemberDetail key={email} email={email} />;
}
