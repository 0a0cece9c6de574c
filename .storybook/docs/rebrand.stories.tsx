import { SessionStrip } from '@app/tracker-kit/react';
import {
  Alert,
  Avatar,
  Badge,
  Button,
  Card,
  CardContent,
  Checkbox,
  Logo,
  PlanCard,
  ProgressBar,
  TextLink,
} from '@app/ui';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { indigosIn, PLUM } from '../rebranding.ts';
import { expect, logged, screen } from '../test-api.ts';

/**
 * A rebrand is four variables, in each theme. Set them on `:root` and `.dark`, so that dialogs and
 * toasts follow too.
 *
 * ```css
 * :root {
 *   --so-accent: oklch(0.48 0.17 330);
 *   --so-accent-solid: oklch(0.48 0.17 330);
 *   --so-accent-soft: oklch(0.96 0.02 330);
 *   --so-on-accent: white;
 * }
 * ```
 */
const meta = { title: 'Tokens/Rebrand' } satisfies Meta;

export default meta;

const sample = (name: string, className?: string) => (
  <Card aria-label={name} className={className}>
    <CardContent className="grid gap-5">
      <div className="flex items-center justify-between gap-3">
        <Logo name={name} />
        <Badge tone="accent" className="ms-auto">
          30 Days
        </Badge>
        <Avatar name="Sample Trader" size="sm" />
      </div>
      <ProgressBar label="To target" value={42} valueText="21.00 of 50.00" />
      <SessionStrip total={6} statuses={['completed', 'exited']} />
      <Alert>
        Your plan ends soon. <TextLink href="#pricing">Renew</TextLink>
      </Alert>
      <div className="flex items-center justify-between">
        <Checkbox label="Remind me" defaultChecked />
        <Button>Calculate</Button>
      </div>
      <PlanCard
        popular
        headingLevel={2}
        name="2 months"
        price="$89.00"
        description="Two months at a discount."
        features={['S.O Tracker']}
        onChoose={logged('onChoose')}
      />
    </CardContent>
  </Card>
);

export const SideBySide: StoryObj = {
  render: () => (
    <div className="grid max-w-3xl gap-4 md:grid-cols-2">
      <style>{PLUM}</style>
      {sample('Indigo')}
      {sample('Plum', 'plum')}
    </div>
  ),
  play: async () => {
    await expect(indigosIn(screen.getByRole('region', { name: 'Indigo' })).length).toBeGreaterThan(
      10,
    );
    await expect(indigosIn(screen.getByRole('region', { name: 'Plum' }))).toEqual([]);
  },
};
