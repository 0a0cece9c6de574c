import { TextField } from '@app/ui';
import { Mail } from 'lucide-react';
import { useState, type ReactElement } from 'react';

export default function TextFieldExample(): ReactElement {
  const [email, setEmail] = useState('');
  const [error, setError] = useState<string>();

  return (
    <div style={{ display: 'grid', gap: 16, maxWidth: 360 }}>
      <TextField
        label="Email"
        type="email"
        autoComplete="email"
        startAdornment={<Mail />}
        hint="Receipts go here."
        error={error}
        value={email}
        onChange={(event) => {
          setEmail(event.target.value);
          setError(undefined);
        }}
        onBlur={() =>
          setError(email && !email.includes('@') ? 'An address needs an @.' : undefined)
        }
      />
    </div>
  );
}
