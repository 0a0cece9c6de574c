import { CopyField, QrCode } from '@app/ui';
import type { ReactElement } from 'react';

const ADDRESS = 'https://example.com/join';

export default function QrCodeExample(): ReactElement {
  return (
    <div style={{ display: 'grid', gap: 16, maxWidth: 360 }}>
      <QrCode value={ADDRESS} label="QR code of the invitation" />
      <CopyField label="Invitation" value={ADDRESS} />
    </div>
  );
}
