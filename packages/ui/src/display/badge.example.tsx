import { Badge } from '@app/ui';
import { Check, X } from 'lucide-react';
import type { ReactElement } from 'react';

export default function BadgeExample(): ReactElement {
  return (
    <div style={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 12 }}>
      <Badge>Draft</Badge>
      <Badge tone="accent">Trial</Badge>
      <Badge tone="gain">
        <Check /> Won
      </Badge>
      <Badge tone="loss">
        <X /> Lost
      </Badge>
      <Badge tone="warning">Ends soon</Badge>
    </div>
  );
}
