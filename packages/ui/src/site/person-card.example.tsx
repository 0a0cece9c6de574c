import { Badge, Button, PersonCard } from '@app/ui';
import type { ReactElement } from 'react';

export default function PersonCardExample(): ReactElement {
  return (
    <PersonCard
      name="Ana Souza"
      badges={<Badge tone="accent">Monthly</Badge>}
      action={
        <Button asChild variant="secondary">
          <a href="#edit">Edit Profile</a>
        </Button>
      }
    />
  );
}
