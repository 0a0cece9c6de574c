import { Button } from '@app/ui';
import { ArrowDown, ArrowUp, Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';

interface ItemActionsProps {
  title: string;
  index: number;
  count: number;
  onMove: (from: number, to: number) => void;
  onEdit: () => void;
  onDelete: () => void;
}

const look = { variant: 'ghost', size: 'icon-sm' } as const;

export function ItemActions({
  title,
  index,
  count,
  onMove,
  onEdit,
  onDelete,
}: ItemActionsProps): ReactElement {
  const [moving, setMoving] = useState(false);

  // An arrow stays focusable at the end of the list, so moving by keyboard never drops the focus.
  function arrow(direction: string, to: number, icon: ReactElement): ReactElement {
    const possible = to >= 0 && to < count;
    return (
      <Button
        {...look}
        aria-label={`Move ${title} ${direction}`}
        aria-disabled={!possible}
        onFocus={() => setMoving(true)}
        onBlur={() => setMoving(false)}
        onClick={() => possible && onMove(index, to)}
      >
        {icon}
      </Button>
    );
  }

  return (
    <div className="relative flex shrink-0">
      {arrow('up', index - 1, <ArrowUp />)}
      {arrow('down', index + 1, <ArrowDown />)}
      <Button {...look} aria-label={`Edit ${title}`} onClick={onEdit}>
        <Pencil />
      </Button>
      <Button {...look} aria-label={`Delete ${title}`} onClick={onDelete}>
        <Trash2 />
      </Button>
      <span aria-live="polite" className="sr-only">
        {moving && `Position ${index + 1} of ${count}`}
      </span>
    </div>
  );
}
