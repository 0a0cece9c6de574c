import { Badge, Button, ReceivedMessage } from '@app/ui';
import { useState, type ReactElement } from 'react';

export default function ReceivedMessageExample(): ReactElement {
  const [read, setRead] = useState(false);

  return (
    <ReceivedMessage
      name="Ana Souza"
      email="ana@example.com"
      dateTime="2026-05-18T09:30:00Z"
      time="18 May, 09:30"
      badge={!read && <Badge tone="accent">New</Badge>}
      actions={
        <Button variant="secondary" size="sm" onClick={() => setRead(!read)}>
          {read ? 'Mark Unread' : 'Mark Read'}
        </Button>
      }
    >
      Can I move from the monthly plan to the yearly one?
    </ReceivedMessage>
  );
}
