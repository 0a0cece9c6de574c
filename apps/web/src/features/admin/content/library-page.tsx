import { Button, Card, EmptyState, PageFrame } from '@app/ui';
import { CirclePlay, Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useLibrary } from '../../../api/resources/admin-tutorials.ts';
import { Loaded } from '../parts/loaded.tsx';
import { OutdatedTexts } from '../parts/outdated-texts.tsx';
import { LibraryDialog, type LibraryTask } from './library-dialog.tsx';
import { t } from './messages.ts';
import { SectionCard } from './section-card.tsx';

export default function LibraryPage(): ReactElement {
  const library = useLibrary();
  const [task, setTask] = useState<LibraryTask | null>(null);
  return (
    <PageFrame
      narrow
      title={t('library')}
      description={t('library.description')}
      actions={
        <Button onClick={() => setTask({ kind: 'section' })}>
          <Plus />
          {t('section.add')}
        </Button>
      }
    >
      <OutdatedTexts kind="tutorial" stored={library.read.data} />
      <Loaded read={library.read} failure={t('library.failure')}>
        {(sections) =>
          sections.length === 0 ? (
            <Card>
              <EmptyState
                className="min-h-72"
                icon={<CirclePlay />}
                title={t('library.empty')}
                description={t('library.hint')}
              />
            </Card>
          ) : (
            sections.map((section) => (
              <SectionCard key={section.id} section={section} library={library} onTask={setTask} />
            ))
          )
        }
      </Loaded>
      {task && <LibraryDialog task={task} library={library} onClose={() => setTask(null)} />}
    </PageFrame>
  );
}
