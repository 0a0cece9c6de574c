import { Button, Card, LoadingOverlay, Stat } from '@app/ui';
import { useState, type ReactElement } from 'react';

export default function LoadingOverlayExample(): ReactElement {
  const [loading, setLoading] = useState(false);

  function refresh(): void {
    setLoading(true);
    // In an app, this waits for the server.
    setTimeout(() => setLoading(false), 1500);
  }

  return (
    <LoadingOverlay loading={loading} label="Refreshing">
      <Card
        title="Today"
        actions={
          <Button variant="secondary" size="sm" loading={loading} onClick={refresh}>
            Refresh
          </Button>
        }
      >
        <Stat label="Balance" value="$1,005.60" />
      </Card>
    </LoadingOverlay>
  );
}
