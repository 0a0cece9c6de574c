import { Avatar } from '@app/ui';
import type { ReactElement } from 'react';

export default function AvatarExample(): ReactElement {
  return (
    <div style={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 12 }}>
      <Avatar name="Ana Souza" />
      <span>Ana Souza</span>
    </div>
  );
}
