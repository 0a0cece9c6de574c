import { Badge, Button } from '@app/ui';
import { Check } from 'lucide-react';
import { useState, type ReactElement } from 'react';

export default function ButtonExample(): ReactElement {
  const [saves, setSaves] = useState(0);
  const [saving, setSaving] = useState(false);

  function save(): void {
    setSaving(true);
    // In an app, this waits for the server.
    setTimeout(() => {
      setSaves((count) => count + 1);
      setSaving(false);
    }, 800);
  }

  return (
    <div style={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 12 }}>
      <Button loading={saving} onClick={save}>
        <Check /> Save Plan
      </Button>
      <Button variant="secondary" disabled={saves === 0} onClick={() => setSaves(0)}>
        Start Over
      </Button>
      <Badge>{`Saves: ${saves}`}</Badge>
    </div>
  );
}
