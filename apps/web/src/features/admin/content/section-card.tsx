import type { AdminSection } from '@app/api/contract';
import { Button, Card } from '@app/ui';
import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { countOf } from '../parts/admin-text.ts';
import { ItemActions } from './item-actions.tsx';
import type { LibraryTask } from './library-dialog.tsx';
import type { Library } from './use-library.ts';

interface SectionCardProps {
  section: AdminSection;
  index: number;
  count: number;
  library: Library;
  onTask: (task: LibraryTask) => void;
}

export function SectionCard({
  section,
  index,
  count,
  library,
  onTask,
}: SectionCardProps): ReactElement {
  const { lectures } = section;
  return (
    <Card
      flush
      // Keeps its buttons above those of its lectures once they wrap.
      className="*:justify-end"
      title={section.title}
      description={
        lectures.length > 0
          ? countOf(lectures.length, 'lecture')
          : 'Hidden from members until it has a lecture'
      }
      actions={
        <ItemActions
          title={section.title}
          index={index}
          count={count}
          onMove={library.moveSection}
          onEdit={() => onTask({ kind: 'section', section })}
          onDelete={() => onTask({ kind: 'delete', section })}
        />
      }
    >
      <ol>
        {lectures.map((lecture, place) => (
          <li
            key={lecture.id}
            className="flex flex-wrap items-center gap-x-4 border-b border-border px-4 py-2.5 text-sm sm:px-5"
          >
            <div className="min-w-0 flex-1 max-sm:basis-full">
              <p className="font-medium wrap-anywhere">{lecture.title}</p>
              <p className="truncate text-xs text-muted">{lecture.link}</p>
              {!lecture.video && (
                <p className="text-xs text-warning">This link cannot be played.</p>
              )}
            </div>
            <span className="text-muted tabular-nums max-sm:flex-1">{lecture.duration}</span>
            <ItemActions
              title={lecture.title}
              index={place}
              count={lectures.length}
              onMove={(from, to) => library.moveLecture(section, from, to)}
              onEdit={() => onTask({ kind: 'lecture', section, lecture })}
              onDelete={() => onTask({ kind: 'delete', section, lecture })}
            />
          </li>
        ))}
      </ol>
      <div className="px-1 py-2 sm:px-2">
        <Button
          variant="ghost"
          size="sm"
          aria-label={`Add lecture to ${section.title}`}
          onClick={() => onTask({ kind: 'lecture', section })}
        >
          <Plus />
          Add lecture
        </Button>
      </div>
    </Card>
  );
}
