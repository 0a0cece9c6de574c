import { Card, Item, ItemActions, ItemList } from '@app/ui';
import { useState, type ReactElement } from 'react';

export default function ItemActionsExample(): ReactElement {
  const [lessons, setLessons] = useState(['Reading a signal', 'Sizing a stake', 'When to stop']);
  const [editing, setEditing] = useState<string>();

  return (
    <Card flush title="Lessons">
      <ItemList ordered>
        {lessons.map((lesson, index) => (
          <Item
            key={lesson}
            title={lesson}
            note={lesson === editing && 'Your editor would open now.'}
            actions={
              <ItemActions
                name={lesson}
                items={lessons}
                index={index}
                onReorder={setLessons}
                onEdit={() => setEditing(lesson)}
              />
            }
          />
        ))}
      </ItemList>
    </Card>
  );
}
