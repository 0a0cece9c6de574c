import { SessionStrip } from '@app/tracker-kit/react';
import {
  Alert,
  Avatar,
  Badge,
  Button,
  Card,
  CardContent,
  Checkbox,
  Chip,
  ChipGroup,
  Logo,
  ProgressBar,
  SegmentedControl,
  TextField,
  TextLink,
  type Theme,
} from '@app/ui';
import type { ReactElement } from 'react';

const NAMES: Record<Theme, string> = { light: 'Light', dark: 'Dark' };
const PERIODS = ['Day', 'Week', 'Month'].map((label) => ({ value: label, label }));

/** The small components in one theme, whatever the page's is. */
export function Specimen({ theme }: { theme: Theme }): ReactElement {
  return (
    <Card aria-label={`${NAMES[theme]} specimen`} className={`${theme} text-text`}>
      <CardContent className="flex flex-col gap-5">
        <div className="flex items-center gap-3">
          <Logo name={NAMES[theme]} />
          <Badge tone="accent" className="ms-auto">
            30 days
          </Badge>
          <Avatar name="Ana Souza" size="sm" />
        </div>
        <SegmentedControl hideLabel label="Period" options={PERIODS} defaultValue="Week" />
        <TextField label="Plan name" defaultValue="London mornings" />
        <ChipGroup label="Pairs">
          <Chip defaultPressed>EUR/USD</Chip>
          <Chip>GBP/JPY</Chip>
          <Chip>AUD/CAD</Chip>
        </ChipGroup>
        <ProgressBar label="To target" value={42} valueText="21.00 of 50.00" />
        <SessionStrip total={6} statuses={['completed', 'exited']} />
        <Alert>
          Your plan ends in 3 days. <TextLink href="#pricing">Renew</TextLink>
        </Alert>
        <div className="flex flex-wrap items-center gap-2">
          <Checkbox label="Remind me" defaultChecked className="me-auto" />
          <div className="flex gap-2">
            <Button variant="secondary">Cancel</Button>
            <Button>Save</Button>
          </div>
        </div>
      </CardContent>
    </Card>
  );
}
