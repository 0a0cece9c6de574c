import { Button, ConfirmDialog, Stat } from '@app/ui';
import { useState, type ReactElement } from 'react';

export default function ConfirmDialogExample(): ReactElement {
  const [open, setOpen] = useState(false);
  const [marks, setMarks] = useState(7);

  return (
    <div style={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 12 }}>
      <Stat label="Marks today" value={String(marks)} />
      <Button variant="secondary" onClick={() => setOpen(true)}>
        Reset Day
      </Button>
      <ConfirmDialog
        open={open}
        onOpenChange={setOpen}
        type="warning"
        title="Reset this day?"
        description="Its marks will be deleted. This cannot be undone."
        cancelLabel="Keep Marks"
        confirmLabel="Delete Marks"
        confirmVariant="danger"
        onConfirm={() => {
          setMarks(0);
          setOpen(false);
        }}
      />
    </div>
  );
}
