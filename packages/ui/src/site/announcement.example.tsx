import { Announcement, Button } from '@app/ui';
import { useState, type ReactElement } from 'react';

export default function AnnouncementExample(): ReactElement {
  const [shown, setShown] = useState(true);

  return shown ? (
    <Announcement
      title="No signals on Friday"
      message="The markets are closed. We are back on Monday."
      onDismiss={() => setShown(false)}
    />
  ) : (
    <Button variant="secondary" onClick={() => setShown(true)}>
      Show Again
    </Button>
  );
}
