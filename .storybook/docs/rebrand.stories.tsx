import { accentCss } from '@app/tracker-kit/brand';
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
import { noSnapshot } from '../story-presets.ts';
import { expect, logged, screen } from '../test-api.ts';
import { faultsOncePasted } from '../theme-builder/paste-css.ts';

const PLUM_CSS = accentCss('#8e2b88');

const ABOUT = `
A rebrand is four variables in each theme. Your own CSS wins over the library's, so \`:root\` alone would
give the dark theme the light one's tint: keep both blocks, in this order. The
[theme builder](?path=/story/tokens-theme-builder--theme-builder) writes them for any colour.

\`\`\`css
${PLUM_CSS}\`\`\`
`;

const meta = {
  title: 'Tokens/Rebrand',
  parameters: { docs: { description: { component: ABOUT } } },
} satisfies Meta;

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

export const PastedIntoAnApp: StoryObj = {
  tags: ['!dev', '!autodocs'],
  parameters: noSnapshot,
  render: () => sample('Pasted'),
  play: async () => {
    const card = screen.getByRole('region', { name: 'Pasted' });
    await expect(faultsOncePasted(PLUM_CSS, card)).toEqual([]);

    const lightOnly = PLUM_CSS.slice(0, PLUM_CSS.indexOf('.dark'));
    await expect(faultsOncePasted(lightOnly, card)).toContainEqual(
      expect.stringMatching(/^dark: "Your plan ends soon\." is 1\.0/),
    );
  },
};
