import { PasswordField } from '@app/ui';
import { useState, type ReactElement } from 'react';

export default function PasswordFieldExample(): ReactElement {
  const [password, setPassword] = useState('');

  return (
    <div style={{ display: 'grid', gap: 16, maxWidth: 360 }}>
      <PasswordField
        label="New password"
        hint="Use one that you use nowhere else."
        autoComplete="new-password"
        value={password}
        onChange={(event) => setPassword(event.target.value)}
      />
    </div>
  );
}
