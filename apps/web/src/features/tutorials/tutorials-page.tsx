import type { User } from '@app/api/contract';
import { Card, CourseOutline, EmptyState, PageFrame, toast } from '@app/ui';
import { CirclePlay } from 'lucide-react';
import type { ReactElement } from 'react';
import { serverMessageOr } from '../../api/api-error.ts';
import { LoadFailure } from '../../api/load-failure.tsx';
import { useMe } from '../../api/resources/me.ts';
import { useTutorials } from '../../api/resources/videos.ts';
import { t } from './messages.ts';

const [SOONEST_MS, LATEST_MS] = [2000, 60_000];

/** A video asks our server nothing as it plays, so ask at the plan's end, and now and then for a ban. */
function untilNextCheck(reply?: { data: User }): number {
  const left = Date.parse(reply?.data.expires_at ?? '') - Date.now();
  return left > -LATEST_MS ? Math.min(Math.max(left, SOONEST_MS), LATEST_MS) : LATEST_MS;
}

export default function TutorialsPage(): ReactElement {
  useMe({ refreshInterval: untilNextCheck, refreshWhenHidden: true });
  const read = useTutorials((error) =>
    toast.error(serverMessageOr(error, error.message), { position: 'bottom-center' }),
  );
  const sections = read.data?.data.map((section) => ({ ...section, duration: section.totalTime }));
  return (
    <PageFrame narrow title={t('title')} description={t('description')}>
      {!sections && read.error ? (
        <Card>
          <LoadFailure title={t('failed')} read={read} />
        </Card>
      ) : sections?.length === 0 ? (
        <Card>
          <EmptyState icon={<CirclePlay />} title={t('emptyTitle')} description={t('emptyText')} />
        </Card>
      ) : (
        <CourseOutline sections={sections} />
      )}
    </PageFrame>
  );
}
