import type { MemberQuery, MemberReply } from '@app/api/contract';
import { Alert, Button, Card, EmptyState, PageHeader, TextLink } from '@app/ui';
import { ArrowLeft, Ban, Plus, UserRoundX } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Link, useLocation, useSearchParams } from 'react-router-dom';
import { request, withQuery } from '../../../api/client.ts';
import { adminPaths } from '../../../routing/admin-paths.ts';
import { fullName } from '../../../session/use-user.ts';
import { Loaded } from '../parts/loaded.tsx';
import { useFresh } from '../parts/use-fresh.ts';
import { GrantsCard } from './grants-card.tsx';
import { MemberDialog, type MemberTask } from './member-dialog.tsx';
import { MemberSummary } from './member-summary.tsx';
import { PaymentsCard } from './payments-card.tsx';

function MemberDetail({ email }: MemberQuery): ReactElement {
  const read = useFresh<MemberReply>(withQuery('/admin/users/detail', { email }));
  const gone = read.error?.status === 404 || read.error?.status === 422;
  const user = gone ? undefined : read.data?.data.user;
  const [task, setTask] = useState<MemberTask | null>(null);
  // The table's search and filter, when this page was reached from it.
  const tableSearch: string = useLocation().state ?? '';

  async function change(path: string, values: object): Promise<MemberReply> {
    try {
      const reply = await request<MemberReply>(path, {
        method: 'POST',
        body: { ...values, email },
      });
      await read.mutate(reply, { revalidate: false });
      return reply;
    } catch (error) {
      // A call whose reply was lost may still have been carried out.
      void read.mutate();
      throw error;
    }
  }

  return (
    <div className="flex flex-col gap-4">
      <PageHeader
        className="mb-2"
        breadcrumb={
          <TextLink asChild standalone tone="muted" className="self-start">
            <Link to={adminPaths.users + tableSearch}>
              <ArrowLeft />
              Back to Users
            </Link>
          </TextLink>
        }
        title={user ? <bdi>{fullName(user)}</bdi> : 'Member'}
        description={email}
        actions={
          user && (
            <>
              {(user.is_banned || !user.is_admin) && (
                <Button
                  variant="secondary"
                  className="max-sm:flex-1"
                  onClick={() => setTask({ kind: user.is_banned ? 'unban' : 'ban' })}
                >
                  {!user.is_banned && <Ban />}
                  {user.is_banned ? 'Unban' : 'Ban'}
                </Button>
              )}
              <Button className="max-sm:flex-1" onClick={() => setTask({ kind: 'grant' })}>
                <Plus />
                Add days
              </Button>
            </>
          )
        }
      />
      {gone ? (
        <Card>
          <EmptyState
            className="min-h-72"
            icon={<UserRoundX />}
            title="No account has this address"
            description="Its owner may have deleted it."
          />
        </Card>
      ) : (
        <Loaded read={read} failure="This member could not be loaded" cards={3}>
          {({ data: member }) => (
            <>
              {member.user.is_banned && (
                <Alert type="warning" title="Banned from sign-in, checkout and the channel">
                  Reason: {member.user.ban_reason}
                </Alert>
              )}
              <MemberSummary member={member} />
              <GrantsCard
                grants={member.grants}
                onTakeBack={(grant) => setTask({ kind: 'take-back', grant })}
              />
              <PaymentsCard payments={member.payments} />
              {task && (
                <MemberDialog
                  task={task}
                  member={member}
                  change={change}
                  onClose={() => setTask(null)}
                />
              )}
            </>
          )}
        </Loaded>
      )}
    </div>
  );
}

export default function MemberPage(): ReactElement {
  const email = useSearchParams()[0].get('email') ?? '';
  // Keyed, so that a dialog opened for one member can never act on the next.
  return <MemberDetail key={email} email={email} />;
}
