import { Alert, AuthLayout, FormFrame, Logo, TextField } from '@app/ui';
import { useState, type ReactElement } from 'react';

export default function AuthLayoutExample(): ReactElement {
  const [sent, setSent] = useState(false);

  return (
    <AuthLayout
      brand={<Logo name="S.O Tracker" />}
      title="Reset your password"
      description="We will mail you a code."
      back={{ label: 'Back to sign in', href: '#sign-in' }}
    >
      <FormFrame
        submitLabel="Send Code"
        onSubmit={(event) => {
          event.preventDefault();
          setSent(true);
        }}
      >
        <TextField label="Email" type="email" autoComplete="email" defaultValue="ana@example.com" />
        {sent && <Alert type="success">Check your inbox.</Alert>}
      </FormFrame>
    </AuthLayout>
  );
}
