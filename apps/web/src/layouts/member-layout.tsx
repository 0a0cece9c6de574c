import { currentLocale } from '@app/messages/locale';
import {
  CalendarRange,
  CirclePlay,
  FileUp,
  Gauge,
  LayoutDashboard,
  Mail,
  Radio,
  Tag,
} from 'lucide-react';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { useMatch } from 'react-router-dom';
import { useMe } from '../api/resources/me.ts';
import { fetchAccounts } from '../api/resources/trading-accounts.ts';
import { DashboardJoin } from '../channel/dashboard-join.tsx';
import { ACCOUNTS } from '../offline/chosen-account.ts';
import { DeviceNotices } from '../offline/device-notices.tsx';
import { SignOutQuestion } from '../offline/sign-out-question.tsx';
import { WithUnsentList } from '../offline/unsent-list.tsx';
import { UpdateOffer } from '../offline/update-offer.tsx';
import { useKept } from '../offline/use-kept.ts';
import { useHasOpenSession } from '../offline/use-open-session.ts';
import { useRecord, useRecorded } from '../offline/use-record.ts';
import { paths } from '../paths.ts';
import { noticeOf, PlanNotice, ShortPlanNotice } from '../plans/plan-notice.tsx';
import { routeTable } from '../routing/route-table.ts';
import { useLateCode } from '../routing/use-late-code.ts';
import { hasAccess } from '../session/session-store.ts';
import { store } from '../session/stored.ts';
import { useUser } from '../session/use-user.ts';
import { useSite } from '../api/resources/site.ts';
import { LateAlerts } from '../signals/late-alerts.tsx';
import { t } from './messages.ts';
import { UnfinishedImport } from './unfinished-import.tsx';
import { SignedInLayout, useSignOut } from './signed-in-layout.tsx';

/** Long enough for a change that is on its way to arrive, so that nobody is asked about it. */
const LAST_SEND_MS = 800;

/** Keeps what every page needs on the device, for a launch with no network. */
function KeepBasics(): null {
  const { site } = useSite();
  useEffect(() => {
    if (site) store('site', JSON.stringify({ ...site, read_in: currentLocale().code }));
  }, [site]);
  // The server's word, since the user that the device kept may have a plan that has ended.
  const user = useMe({ revalidateOnMount: false }).data?.data;
  useKept(user && hasAccess(user) ? ACCOUNTS : null, fetchAccounts);
  return null;
}

const loadAnnouncements = (): Promise<typeof import('../site/announcements.tsx')> =>
  import('../site/announcements.tsx');

/** What comes and goes by itself: an update on offer, and the operator's announcements. */
function News({ className }: { className: string }): ReactElement {
  const code = useLateCode(loadAnnouncements);
  return (
    <>
      <UpdateOffer held={useHasOpenSession()} className={className} />
      {code && <code.Announcements className={className} />}
    </>
  );
}

export default function MemberLayout(): ReactNode {
  const user = useUser();
  const record = useRecord();
  const isLoaded = useRecorded(({ shelf }) => shelf.isLoaded);
  const isTracking = useMatch(paths.tracker) !== null && hasAccess(user);
  const signOut = useSignOut();
  const [isAsking, setIsAsking] = useState(false);

  async function askOrSignOut(): Promise<void> {
    const pause = new Promise((resolve) => setTimeout(resolve, LAST_SEND_MS));
    await Promise.race([record.sender.send(), pause]);
    if (record.shelf.queue.length > 0) setIsAsking(true);
    else signOut();
  }

  if (!isLoaded) return null;
  const tracker = { label: t('tracker'), href: paths.tracker, icon: <Gauge /> };
  const tutorials = { label: t('tutorials'), href: paths.tutorials, icon: <CirclePlay /> };
  const pricing = { label: t('pricing'), href: paths.pricing, icon: <Tag /> };
  const contact = { label: t('contact'), href: paths.contact, icon: <Mail /> };
  const signals = { label: t('signals'), href: paths.signals, icon: <Radio /> };
  const history = { label: t('history'), href: paths.history, icon: <CalendarRange /> };
  const importing = { label: t('import'), href: paths.import, icon: <FileUp /> };
  const forStaff = user.is_admin
    ? [{ label: t('console'), href: paths.adminDashboard, icon: <LayoutDashboard /> }]
    : [];

  return (
    <WithUnsentList>
      <KeepBasics />
      {hasAccess(user) && <LateAlerts />}
      <SignedInLayout
        items={[tracker, tutorials, pricing, contact, signals, history, importing, ...forStaff]}
        bottomBarItems={[tracker, signals, history]}
        // A phone has no other place for the notice that a plan is ending.
        hideTopBarOnPhone={isTracking && !noticeOf(user)}
        routes={routeTable}
        label={
          (isTracking || noticeOf(user)) && (
            <>
              {noticeOf(user) && <ShortPlanNotice user={user} />}
              {isTracking && (
                <DashboardJoin user={user} className="order-last ms-auto max-md:hidden" />
              )}
            </>
          )
        }
        notice={
          <>
            <PlanNotice user={user} />
            {/* Half a phone's screen has no room for it above the next stake, so there it goes last. */}
            {isTracking && (
              <DashboardJoin
                user={user}
                className="mb-2 w-full md:hidden [@media(max-height:659.9px)]:hidden"
              />
            )}
            <DeviceNotices hasStatus={isTracking} />
            {!isTracking && hasAccess(user) && <UnfinishedImport />}
            {!isTracking && <News className="mb-5" />}
          </>
        }
        // Above the tracker, news that comes and goes would move the buttons under a finger.
        footer={
          isTracking && (
            <>
              <DashboardJoin
                user={user}
                className="mt-3 w-full md:hidden [@media(min-height:660px)]:hidden"
              />
              <News className="mt-5" />
            </>
          )
        }
        onSignOut={() => void askOrSignOut()}
      />
      {isAsking && <SignOutQuestion onConfirm={signOut} onCancel={() => setIsAsking(false)} />}
    </WithUnsentList>
  );
}
