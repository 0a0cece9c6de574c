import {
  Alert,
  Button,
  Dialog,
  Logo,
  PlanCard,
  PlanCardSkeleton,
  PlanGrid,
  SiteHeader,
  TextLink,
  type PlanCardProps,
} from '@app/ui';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactNode } from 'react';
import { noSnapshot, wholePage } from '../story-presets.ts';
import { expect, screen, userEvent } from '../test-api.ts';

/** The pricing page and the plan picker, composed from the library alone, with the default plans. */
const meta = { title: 'Screens/Pricing', parameters: { ...wholePage } } satisfies Meta;

export default meta;

const FEATURES = [
  'S.O Tracker',
  'Broker Setup (Video)',
  'S.O Tracker Software Tutorial',
  'Demonstration #1',
  'Demonstration #2',
  'Signal Channel Access',
];

const PLANS = [
  {
    name: 'Free trial',
    price: '$0.00',
    period: '7 days',
    trial: true,
    description: 'Try all features free for 7 days. Limited-time offer!',
  },
  {
    name: 'Monthly',
    price: '$49.00',
    period: '30 days',
    description: 'Everything, for one month.',
  },
  {
    name: '2 months',
    price: '$89.00',
    period: '60 days',
    popular: true,
    description: 'Two months at a discount.',
  },
  {
    name: '3 months',
    price: '$129.00',
    period: '90 days',
    description: 'Three months, with premium support.',
  },
];

function Plans(look: Pick<PlanCardProps, 'variant' | 'headingLevel'>) {
  const [chosen, setChosen] = useState<string>();
  return (
    <PlanGrid>
      {PLANS.map((plan) => (
        <PlanCard
          key={plan.name}
          {...plan}
          {...look}
          features={FEATURES}
          busy={chosen === plan.name}
          disabled={chosen !== undefined}
          onChoose={() => setChosen(plan.name)}
        />
      ))}
    </PlanGrid>
  );
}

const page = (plans: ReactNode) => (
  <>
    <SiteHeader
      brand={<Logo name="S.O" />}
      activeHref="#pricing"
      links={[
        { label: 'Home', href: '#home' },
        { label: 'Pricing', href: '#pricing' },
      ]}
      actions={<Button size="sm">Sign up</Button>}
    />
    <main className="mx-auto box-border grid max-w-6xl gap-8 px-4 py-10 sm:px-6">
      <div className="text-center">
        <h1 className="m-0 text-3xl font-semibold text-balance md:text-4xl">
          Simple, Transparent Pricing for Everyone
        </h1>
        <p className="mt-3 mb-0 text-muted">
          Trading can lose all the money staked, and no result is guaranteed.
        </p>
      </div>
      {plans}
      <Alert>
        To pay with crypto, <TextLink href="https://example.com/support">contact support</TextLink>{' '}
        and send a screenshot of the payment.
      </Alert>
    </main>
  </>
);

export const Page: StoryObj = { render: () => page(<Plans headingLevel={2} />) };

export const Loading: StoryObj = {
  render: () =>
    page(
      <PlanGrid aria-busy>
        {PLANS.map(({ name }) => (
          <PlanCardSkeleton key={name} />
        ))}
      </PlanGrid>,
    ),
};

export const Picker: StoryObj = {
  // Open from the start, it would cover the docs page.
  tags: ['!autodocs'],
  render: () => (
    <Dialog defaultOpen size="xl" title="Choose Your Plan">
      <Plans variant="picker" />
    </Dialog>
  ),
};

/** While one plan is being bought, no other can be chosen. */
export const Choosing: StoryObj = {
  ...Picker,
  tags: ['!autodocs'],
  parameters: noSnapshot,
  play: async () => {
    const [trial, ...others] = await screen.findAllByRole('button', { name: 'Choose' });
    await expect(trial).toHaveAccessibleDescription('Free trial');
    await userEvent.click(
      screen.getByRole('button', { name: 'Choose', description: 'Free trial' }),
    );
    await expect(trial).toHaveTextContent('Processing...');
    for (const other of others) await expect(other).toBeDisabled();
  },
};
