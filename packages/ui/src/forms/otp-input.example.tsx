import { Alert, OtpInput } from '@app/ui';
import { useState, type ReactElement } from 'react';

export default function OtpInputExample(): ReactElement {
  const [code, setCode] = useState('');

  return (
    <div style={{ display: 'grid', gap: 16, maxWidth: 360 }}>
      <OtpInput
        label="Code"
        hint="The six digits that we mailed to you."
        value={code}
        onValueChange={setCode}
      />
      {code.length === 6 && <Alert type="success">{`You entered ${code}.`}</Alert>}
    </div>
  );
}
