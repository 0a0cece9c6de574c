import { Badge, Button, Tooltip } from '@app/ui';
import { Undo2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';

export default function TooltipExample(): ReactElement {
  const [marks, setMarks] = useState(2);

  return (
    <div style={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 12 }}>
      <Tooltip content={marks > 0 ? 'Undo the last mark' : 'There is nothing to undo'}>
        <Button
          variant="secondary"
          size="icon"
          aria-label="Undo"
          disabled={marks === 0}
          onClick={() => setMarks(marks - 1)}
        >
          <Undo2 />
        </Button>
      </Tooltip>
      <Badge>{`Marks: ${marks}`}</Badge>
    </div>
  );
}
