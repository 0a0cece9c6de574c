import { Card, CourseOutline, EmptyState, PageFrame, toast } from '@app/ui';
import { CirclePlay } from 'lucide-react';
import type { ReactElement } from 'react';
import { serverMessageOr } from '../../api/api-error.ts';
import { LoadFailure } from '../../api/load-failure.tsx';
import { useTutorials } from '../../api/resources/videos.ts';
import { t } from './messages.ts';

export default function TutorialsPage(): ReactElement {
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
