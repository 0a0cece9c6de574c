import { OtpInput, ResendCode } from '@app/ui';
import { useState, type ReactElement } from 'react';

export default function ResendCodeExample(): ReactElement {
  const [sent, setSent] = useState(1);

  // In an app, ask the server, and answer false if it could not send.
  async function resend(): Promise<boolean> {
    setSent(sent + 1);
    return true;
  }

  return (
    <div style={{ display: 'grid', gap: 16, maxWidth: 360 }}>
      <OtpInput label="Code" hint={`Codes sent: ${sent}`} />
      <ResendCode cooldownSeconds={10} onResend={resend} />
    </div>
  );
}
