import { ArrowDown, ArrowUp, Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from '../actions/button.tsx';
import { t } from './messages.ts';

export interface ItemActionsProps<Entry> {
  /** The item's name, which tells its buttons from those of the others. */
  name: string;
  /** The whole list, in its present order. */
  items: readonly Entry[];
  /** Where this item is in `items`. */
  index: number;
  /** Gets the whole list with this item one place up or down. */
  onReorder: (items: Entry[]) => void;
  /** Called on the edit button. */
  onEdit: () => void;
  /** Called on the delete button. Ask before deleting. Without it there is no such button. */
  onDelete?: () => void;
}

const look = { variant: 'ghost', size: 'icon-sm' } as const;

/** The buttons that move, edit and delete one item of a list. A move is read out. */
export function ItemActions<Entry>({
  name,
  items,
  index,
  onReorder,
  onEdit,
  onDelete,
}: ItemActionsProps<Entry>): ReactElement {
  const [moving, setMoving] = useState(false);

  function moveTo(place: number): void {
    const next = [...items];
    next.splice(place, 0, ...next.splice(index, 1));
    onReorder(next);
  }

  // An arrow stays focusable at the end of the list, so moving by keyboard never drops the focus.
  function arrow(label: string, place: number, icon: ReactElement): ReactElement {
    const possible = place >= 0 && place < items.length;
    return (
      <Button
        {...look}
        aria-label={label}
        aria-disabled={!possible}
        onFocus={() => setMoving(true)}
        onBlur={() => setMoving(false)}
        onClick={() => possible && moveTo(place)}
      >
        {icon}
      </Button>
    );
  }

  return (
    <div data-slot="item-actions" className="ui:relative ui:flex ui:shrink-0">
      {arrow(t('moveUp', { name }), index - 1, <ArrowUp />)}
      {arrow(t('moveDown', { name }), index + 1, <ArrowDown />)}
      <Button {...look} aria-label={t('edit', { name })} onClick={onEdit}>
        <Pencil />
      </Button>
      {onDelete && (
        <Button {...look} aria-label={t('delete', { name })} onClick={onDelete}>
          <Trash2 />
        </Button>
      )}
      <span aria-live="polite" className="ui:sr-only">
        {moving ? t('position', { position: index + 1, count: items.length }) : ''}
      </span>
    </div>
  );
}
