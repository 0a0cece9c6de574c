import { Alert, Button } from '@app/ui';
import { useState, type ReactElement } from 'react';

export default function AlertExample(): ReactElement {
  const [failed, setFailed] = useState(true);

  return failed ? (
    <Alert
      type="error"
      title="Your day was not saved"
      action={
        <Button variant="secondary" size="sm" onClick={() => setFailed(false)}>
          Retry
        </Button>
      }
    >
      Check your connection, then try again.
    </Alert>
  ) : (
    <Alert type="success">Your day is saved.</Alert>
  );
}
