import type { AdminSection } from '@app/api/contract';
import { Button, Card, Item, ItemActions, ItemList, toast } from '@app/ui';
import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { serverMessageOr } from '../../../api/api-error.ts';
import type { Library } from '../../../api/resources/admin-tutorials.ts';
import type { LibraryTask } from './library-dialog.tsx';
import { t } from './messages.ts';

interface SectionCardProps {
  section: AdminSection;
  library: Library;
  onTask: (task: LibraryTask) => void;
}

function tellUnordered(error: unknown): void {
  toast.error(serverMessageOr(error, t('library.unordered')));
}

export function SectionCard({ section, library, onTask }: SectionCardProps): ReactElement {
  const { id, title, lectures } = section;
  const add = (
    <Button
      variant="ghost"
      size="sm"
      aria-label={t('lecture.addTo', { section: title })}
      onClick={() => onTask({ kind: 'lecture', section })}
    >
      <Plus />
      {t('lecture.add')}
    </Button>
  );
  return (
    <Card
      flush
      // Keeps its buttons above those of its lectures once they wrap.
      className="*:justify-end"
      title={title}
      description={t('section.size', { count: lectures.length })}
      actions={
        <ItemActions
          name={title}
          items={library.sections}
          index={library.sections.indexOf(section)}
          onReorder={(next) => void library.orderSections(next).catch(tellUnordered)}
          onEdit={() => onTask({ kind: 'section', section })}
          onDelete={() => onTask({ kind: 'delete', section })}
        />
      }
    >
      <ItemList ordered footer={add}>
        {lectures.map((lecture, index) => (
          <Item
            key={lecture.id}
            title={lecture.title}
            note={lecture.link}
            warning={!lecture.video && t('lecture.unplayable')}
            value={lecture.duration}
            actions={
              <ItemActions
                name={lecture.title}
                items={lectures}
                index={index}
                onReorder={(next) => void library.orderLectures(id, next).catch(tellUnordered)}
                onEdit={() => onTask({ kind: 'lecture', section, lecture })}
                onDelete={() => onTask({ kind: 'delete', section, lecture })}
              />
            }
          />
        ))}
      </ItemList>
    </Card>
  );
}
