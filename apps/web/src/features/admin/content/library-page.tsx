import { Button, Card, EmptyState, PageHeader } from '@app/ui';
import { CirclePlay, Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Loaded } from '../parts/loaded.tsx';
import { LibraryDialog, type LibraryTask } from './library-dialog.tsx';
import { SectionCard } from './section-card.tsx';
import { useLibrary } from './use-library.ts';

export default function LibraryPage(): ReactElement {
  const library = useLibrary();
  const [task, setTask] = useState<LibraryTask | null>(null);
  return (
    <div className="flex max-w-4xl flex-col gap-4">
      <PageHeader
        className="mb-2"
        title="Tutorial library"
        description="Members with a plan see these sections and lectures, in this order."
        actions={
          <Button className="max-sm:flex-1" onClick={() => setTask({ kind: 'section' })}>
            <Plus />
            Add section
          </Button>
        }
      />
      <Loaded read={library.read} failure="The tutorials could not be loaded">
        {({ data: sections }) =>
          sections.length === 0 ? (
            <Card>
              <EmptyState
                className="min-h-72"
                icon={<CirclePlay />}
                title="No tutorials yet"
                description="Add a section, then paste a video link for each of its lectures."
              />
            </Card>
          ) : (
            sections.map((section, index) => (
              <SectionCard
                key={section.id}
                section={section}
                index={index}
                count={sections.length}
                library={library}
                onTask={setTask}
              />
            ))
          )
        }
      </Loaded>
      {task && <LibraryDialog task={task} library={library} onClose={() => setTask(null)} />}
    </div>
  );
}
