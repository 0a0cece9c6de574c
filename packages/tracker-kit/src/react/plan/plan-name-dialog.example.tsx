import { PlanNameDialog } from '@app/tracker-kit/react';
import { Button } from '@app/ui';
import { useState, type ReactElement } from 'react';

export default function PlanNameDialogExample(): ReactElement {
  const [name, setName] = useState<string>();
  const [open, setOpen] = useState(false);

  return (
    <>
      <Button variant="secondary" onClick={() => setOpen(true)}>
        {name ? `Rename ${name}` : 'Save Plan'}
      </Button>
      {open && (
        <PlanNameDialog
          name={name}
          onSave={(saved) => {
            setName(saved);
            setOpen(false);
          }}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
