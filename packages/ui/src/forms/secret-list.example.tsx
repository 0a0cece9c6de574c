import { SecretList } from '@app/ui';
import type { ReactElement } from 'react';

export default function SecretListExample(): ReactElement {
  return (
    <div style={{ display: 'grid', gap: 16, maxWidth: 360 }}>
      <SecretList
        label="Recovery codes"
        secrets={['7KQ2-M9XD', 'B4TN-58WC', 'H3ZR-6PVA', 'Y8FE-2JLS']}
        fileName="recovery-codes.txt"
      />
    </div>
  );
}
