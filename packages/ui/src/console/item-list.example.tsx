import { Badge, Button, Card, Item, ItemList } from '@app/ui';
import { useState, type ReactElement } from 'react';

export default function ItemListExample(): ReactElement {
  const [devices, setDevices] = useState(['Chrome on Android', 'Firefox on Windows']);

  return (
    <Card flush title="Signed-in devices">
      <ItemList>
        <Item title="Safari on iPhone" badge={<Badge tone="accent">This device</Badge>} />
        {devices.map((device) => (
          <Item
            key={device}
            title={device}
            note="Last used on 18 May 2026"
            actions={
              <Button
                variant="secondary"
                size="sm"
                onClick={() => setDevices(devices.filter((other) => other !== device))}
              >
                Sign Out
              </Button>
            }
          />
        ))}
      </ItemList>
    </Card>
  );
}
