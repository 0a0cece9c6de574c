import { Button, Dialog, DialogClose, DialogFooter, Stat, TextField } from '@app/ui';
import { useState, type ReactElement } from 'react';

export default function DialogExample(): ReactElement {
  const [open, setOpen] = useState(false);
  const [name, setName] = useState('Morning plan');

  return (
    <div style={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 12 }}>
      <Stat label="Plan" value={name} />
      <Dialog
        sheet
        size="sm"
        title="Rename the plan"
        open={open}
        onOpenChange={setOpen}
        trigger={<Button variant="secondary">Rename</Button>}
      >
        <form
          onSubmit={(event) => {
            event.preventDefault();
            const typed = new FormData(event.currentTarget).get('name');
            if (typeof typed === 'string') setName(typed);
            setOpen(false);
          }}
        >
          <TextField label="Name" name="name" required defaultValue={name} />
          <DialogFooter>
            <DialogClose>Cancel</DialogClose>
            <Button type="submit">Save</Button>
          </DialogFooter>
        </form>
      </Dialog>
    </div>
  );
}
