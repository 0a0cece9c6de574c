import type { TutorialsReply } from '@app/api/contract';
import { Accordion, AccordionItem, Card, EmptyState, PageHeader, Skeleton, toast } from '@app/ui';
import { CirclePlay } from 'lucide-react';
import type { ReactElement } from 'react';
import { serverMessageOr } from '../../api/api-error.ts';
import { LoadFailure } from '../../api/load-failure.tsx';
import { useApi } from '../../api/use-api.ts';
import { LectureList } from './lecture-list.tsx';

function Sections(): ReactElement {
  const read = useApi<TutorialsReply>('/videos/tutorials', {
    revalidateOnFocus: false,
    // Each try would raise the toast again.
    shouldRetryOnError: false,
    onError: (error) =>
      toast.error(serverMessageOr(error, error.message), { position: 'bottom-center' }),
  });
  const sections = read.data?.data;

  if (!sections && read.error) {
    return (
      <Card>
        <LoadFailure title="The tutorials could not be loaded" read={read} />
      </Card>
    );
  }
  if (!sections) {
    return (
      <Card flush aria-busy bodyClassName="divide-y divide-border">
        {[1, 2, 3].map((key) => (
          <div key={key} className="flex justify-between p-5">
            <Skeleton className="w-2/5" />
            <Skeleton className="w-1/5" />
          </div>
        ))}
      </Card>
    );
  }
  if (sections.length === 0) {
    return (
      <Card>
        <EmptyState
          icon={<CirclePlay />}
          title="No tutorials found"
          description="Lessons appear here as soon as they are published."
        />
      </Card>
    );
  }
  return (
    <Accordion
      type="multiple"
      defaultValue={sections.length === 1 ? sections.map(({ id }) => id) : []}
    >
      {sections.map(({ id, title, totalLectures, totalTime, lectures }) => (
        <AccordionItem
          key={id}
          value={id}
          title={title}
          headingLevel={2}
          meta={`${totalLectures} ${totalLectures === 1 ? 'lecture' : 'lectures'} · ${totalTime}`}
        >
          <LectureList lectures={lectures} />
        </AccordionItem>
      ))}
    </Accordion>
  );
}

export default function TutorialsPage(): ReactElement {
  return (
    <div className="flex max-w-4xl flex-col gap-6">
      <PageHeader title="Tutorials" description="Video lessons to watch at your own pace." />
      <Sections />
    </div>
  );
}
