import { Button, toast, Toaster } from '@app/ui';
import type { ReactElement } from 'react';

function save(): void {
  const id = toast.loading('Saving your plan');
  // In an app, this waits for the server.
  setTimeout(() => toast.success('Plan saved', { id }), 800);
}

export default function ToasterExample(): ReactElement {
  return (
    <div style={{ padding: 24 }}>
      <Button onClick={save}>Save Plan</Button>
      <Toaster position="bottom-center" />
    </div>
  );
}
