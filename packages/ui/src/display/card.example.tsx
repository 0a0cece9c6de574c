import {
  Badge,
  Card,
  CardContent,
  CardDescription,
  CardFooter,
  CardHeader,
  CardTitle,
  Stat,
  TextLink,
} from '@app/ui';
import type { ReactElement } from 'react';

export default function CardExample(): ReactElement {
  return (
    <div style={{ display: 'grid', gap: 16 }}>
      <Card
        title="Today"
        description="Monday 18 May"
        actions={<Badge tone="accent">Running</Badge>}
      >
        <Stat label="Balance" value="$1,005.60" />
      </Card>
      <Card>
        <CardHeader>
          <CardTitle>Note</CardTitle>
          <CardDescription>Only you see it.</CardDescription>
        </CardHeader>
        <CardContent>Stopped after the second loss, as planned.</CardContent>
        <CardFooter>
          <TextLink href="#notes" standalone>
            All notes
          </TextLink>
        </CardFooter>
      </Card>
    </div>
  );
}
